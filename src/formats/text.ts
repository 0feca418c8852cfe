import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Parser } from 'htmlparser2';
import isUtf8 from 'isutf8';

export const LARGEST_FILE = 20_000_000;
export const MOST_LINES = 250_000;

export function bytesToText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

const BLOCKS = new Set([
  'p',
  'div',
  'br',
  'tr',
  'li',
  'table',
  'caption',
  'hr',
  'h1',
  'h2',
  'h3',
  'h4',
  'h5',
  'h6',
]);
const UNSEEN = new Set(['script', 'style', 'title']);

/** What a browser would show: a line for each block, with tabs between a table's cells. */
export function htmlToText(html: string): string {
  let [text, unseen, inCell] = ['', 0, false];
  const edge = (name: string, change: number): void => {
    if (UNSEEN.has(name)) unseen += change;
    if (name === 'td' || name === 'th') inCell = change > 0;
    if (BLOCKS.has(name)) text += inCell ? ' ' : '\n';
    else if (change < 0 && (name === 'td' || name === 'th')) text += '\t';
  };
  new Parser({
    onopentagname: (name) => edge(name, 1),
    onclosetag: (name) => edge(name, -1),
    ontext: (part) => void (text += unseen > 0 ? '' : part.replace(/\s+/g, ' ')),
  }).end(html);
  return text
    .split('\n')
    .map((line) => line.replace(/^ +|\s+$/g, ''))
    .filter(Boolean)
    .join('\n');
}

/** The text itself, unless it is a web page. */
export function shownText(text: string): string {
  return /^\s*<(!doctype|\?xml|html|table|div|p|h\d|body|meta|b)\b/i.test(text) ? htmlToText(text) : text;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
