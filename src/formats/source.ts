import { Refusal } from '../engine/refusal';
import { foreignBytes } from './foreign';
import type { Source } from './format';
import { bytesToText, LARGEST_FILE, MOST_LINES } from './text';
import { gunzip, isGzip, isZip, openZip, type Zip } from './zip';

export function refuseLargeFile(size: number): void {
  if (size > LARGEST_FILE)
    throw new Refusal(
      `This file is larger than ${LARGEST_FILE / 1e6} MB. A picture of a map goes in with Map image, and a backup with Restore a campaign.`,
    );
}

export function openText(whole: string, name: string): Source {
  const text = whole.length > LARGEST_FILE ? null : whole.replace(/\r\n?/g, '\n');
  if (text === null || text.split('\n', MOST_LINES + 1).length > MOST_LINES)
    throw new Refusal(`This is too long: the most is ${LARGEST_FILE / 1e6} MB, in ${MOST_LINES} lines.`);
  if (/^(PK\p{Cc}|%PDF-|\{\\rtf)|\0/u.test(text))
    throw new Refusal(foreignBytes(new TextEncoder().encode(text.slice(0, 100))));
  // Text from a chat or a forum often comes in a code fence. In a quoted CSV, such a line is part of a cell.
  return {
    name,
    text:
      /^\ufeff?"[^"\n]*","/.test(text) || /^```perchance/im.test(text)
        ? text
        : text.replace(/^```\w*[ \t]*$/gm, ''),
  };
}

function packedIn(zip: Zip): Source['packed'] {
  // Each is unpacked once, so that reading the source again takes no more of the limit.
  const texts = new Map<string, string>();
  const textOf = (wanted: string): string => {
    const text =
      texts.get(wanted) ?? bytesToText(zip.unpack((name) => name === wanted).get(wanted) ?? new Uint8Array());
    texts.set(wanted, text);
    return text;
  };
  return { names: zip.names, textOf };
}

/** Opens a file as far as it can be without knowing what it holds. What is no kind of text or ZIP is refused. */
export async function openFile(file: Uint8Array, fileName: string): Promise<Source> {
  refuseLargeFile(file.length);
  const name = (fileName.split(/[/\\]/).at(-1) ?? '').replace(/\.[^.]*$/, '') || 'Table';
  const bytes = isGzip(file) ? gunzip(file) : file;
  if (isZip(bytes)) {
    const zip = openZip(bytes);
    if (!zip.names.includes('xl/workbook.xml')) return { name, text: '', packed: packedIn(zip) };
    const { sheetsIn } = await import('./workbook');
    return { name, text: '', sheets: await sheetsIn(zip) };
  }
  const text = bytesToText(bytes);
  // oxlint-disable-next-line no-control-regex -- no text has these
  if (/[\0-\x06]/.test(text.slice(0, 1000))) throw new Refusal(foreignBytes(bytes));
  return openText(text, name);
}
