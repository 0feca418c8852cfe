import { parseDocument } from 'yaml';
import { Refusal } from '../../engine/refusal';
import { oneLine } from '../text';
import { ABILITIES } from './stat-block';

// Notes for Obsidian's Fantasy Statblocks plug-in. Many are not valid YAML as a whole, so each field is parsed alone.

type Fields = Map<string, string>;

const LONGEST_FIELD = 2000;

function hasNumbers(fields: Fields): boolean {
  return ['saves', 'pf1e_stats', 'stats'].some((key) => fields.has(key));
}

/** Runs of `key: value` lines, each value with the lines that carry it on. */
function runsIn(text: string): Fields[] {
  const runs: Fields[] = [];
  let [run, key]: [Fields | undefined, string] = [undefined, ''];
  for (const line of text.split('\n')) {
    const [, name, value = ''] = /^(\w+):( .*|)$/.exec(line) ?? [];
    if (name) {
      if (!run) runs.push((run = new Map()));
      run.set((key = name.toLowerCase()), value);
    } else if (/^(\s|- )/.test(line)) run?.set(key, `${run.get(key)}\n${line}`);
    else run = undefined;
  }
  return runs;
}

/** A note's front matter, and the runs after a blank line, belong with the nearest numbers. */
function creaturesIn(text: string): Fields[] {
  const creatures: Fields[] = [];
  for (const run of runsIn(text)) {
    const last = creatures.at(-1);
    if (!last || (hasNumbers(last) && (run.has('name') || run.has('layout')))) creatures.push(run);
    else for (const [key, value] of run) last.set(key, value);
  }
  return creatures.filter(hasNumbers);
}

function flattened(value: unknown): string {
  if (value instanceof Map) return [...value].map((pair) => pair.map(flattened).join(' ')).join(', ');
  return Array.isArray(value) ? value.map(flattened).join(', ') : typeof value === 'string' ? value : '';
}

/** A list or a map becomes words with commas, as a stat block prints it. */
function wordsOf(written: string): string {
  const value = written.slice(0, LONGEST_FIELD);
  if (!/^\s*["'[{>|]|\n/.test(value)) return oneLine(value);
  try {
    const document = parseDocument(`value:${value}`, {
      schema: 'failsafe',
      prettyErrors: false,
      logLevel: 'silent',
    });
    if (document.errors.length > 0) return oneLine(value);
    return oneLine(
      flattened((document.toJS({ mapAsMap: true, maxAliasCount: 0 }) as Map<string, unknown>).get('value')),
    );
  } catch {
    return oneLine(value);
  }
}

function printed(fields: Fields): string {
  const field = (...keys: string[]): string =>
    keys.map((key) => wordsOf(fields.get(key) ?? '')).find(Boolean) ?? '';
  const saves = field('saves');
  if (!fields.has('pf1e_stats') && !/\bfort/i.test(saves))
    throw new Refusal(
      'This Fantasy Statblocks note is for another game: only Pathfinder 1e is read. Paste the stat block as it is shown, or type the numbers on the sheet.',
    );
  const scores = field('pf1e_stats', 'stats').split(/, ?/);
  const spells = [...fields.keys()].some((key) => /^(known_spells|spells)/.test(key));
  return [
    `Name: ${field('name')}`,
    `Class: ${field('class', 'classes')}`,
    `Level: ${field('level')}`,
    `Size: ${field('size')}`,
    `Senses ${field('senses')}; Perception ${field('perception')}`,
    `hp ${field('hp')} (${field('hd', 'hit_dice')})`,
    saves,
    spells ? `${/ranger|paladin/i.exec(field('class'))?.[0] ?? ''} spells known` : '',
    ABILITIES.map((ability, index) => `${ability} ${scores[index] ?? ''}`).join(', '),
    `Skills ${field('skills', 'skillsaves')}`,
  ].join('\n');
}

export function isFantasyStatblock(text: string): boolean {
  return (
    /^pf1e_stats:|^layout:.{0,40}Pathfinder 1e/im.test(text) ||
    (/^name:/m.test(text) && /^stats: ?\[/m.test(text))
  );
}

/** Each creature as the text of a stat block. */
export function fantasyStatblocksIn(text: string, most: number): string[] {
  return creaturesIn(text).slice(0, most).map(printed);
}
