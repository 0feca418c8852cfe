import type { Formula } from '../../dice/notation';
import {
  areProse,
  choicesIn,
  hasTruthMark,
  holdsRules,
  isSecret,
  nameAndProse,
  parseNamed,
  rumourAndTruth,
  titleOf,
} from './prose';
import { diceIn } from './ranges';
import type { Row } from './rows';

// From the words of one row to what is read aloud, what is the GM's and what is rolled next.

/** A row's cells, gathered by what they hold. */
export interface Words {
  name: string;
  aloud: string;
  notes: string;
}

export interface Manner {
  /** The GM has said that this is to be read aloud, whatever it holds. */
  marked: boolean;
  /** The table's rows are written as "Name: text". */
  named: boolean;
  /** The table is a book's prose, so only its rows' names are told. */
  prose: boolean;
  /** The table's rows are marked true or false. */
  rumours: boolean;
}

export interface Result extends Row {
  /** To become a table that this row rolls on. */
  choices?: { rows: Row[]; dice: Formula | undefined };
  /** The keys of the tables that it calls for. */
  calls?: string[];
}

const CALL = /⟦([^⟦⟧]*)⟧/g;
const LEAD_DICE = /\(?(?:roll )?(?:an? )?\b\d?d\d{1,3}\)?:?$/i;

/** How a reader writes, in a cell, that another table is rolled there. */
export const callTo = (key: string): string => `⟦${key}⟧`;

export const withoutCalls = (cell: string): string => cell.replace(CALL, '$1');

const lines = (...parts: string[]): string => parts.filter(Boolean).join('\n');

export function guarded(text: string): Row {
  const { name, prose } = nameAndProse(text);
  return { name, text: name, notes: prose };
}

function parted(words: Words, { marked, named }: Manner): Words & { hidden: boolean } {
  const { aloud, notes } = words;
  const given = isSecret(words.name) ? nameAndProse(words.name) : { name: words.name, prose: '' };
  const entry = named && !marked && !given.name ? parseNamed(aloud) : null;
  if (entry) return { name: entry.name, aloud: entry.prose, notes, hidden: true };
  // With nothing but a name to tell, the notes are the entry's prose.
  if (given.name && !aloud)
    return { name: given.name, aloud: lines(given.prose, notes), notes: '', hidden: true };
  return { name: given.name, aloud, notes: lines(given.prose, notes), hidden: false };
}

function toldAndKept(words: Words, manner: Manner): Result {
  const { name, aloud, notes, hidden } = parted(words, manner);
  const [first = '', ...rest] = aloud.split('\n');
  const found = choicesIn(first);
  const lead = found ? lines(found.lead.replace(LEAD_DICE, '').trim(), rest.join('\n')) : aloud;
  const isHidden = (text: string): boolean => hidden || (!manner.marked && (manner.prose || isSecret(text)));
  const told: Row = !isHidden(lead)
    ? { name, text: lead || name }
    : name
      ? { name, text: name, notes: lead }
      : guarded(lead);
  return {
    ...told,
    name: told.name || titleOf(told.text) || (found ? 'One of these' : ''),
    notes: lines(told.notes ?? '', notes),
    ...(found && {
      choices: {
        rows: found.choices.map(({ range, text }) => ({
          ...(isHidden(text) ? guarded(text) : { text }),
          range,
        })),
        dice: diceIn(LEAD_DICE.exec(found.lead)?.[0] ?? ''),
      },
    }),
  };
}

function asRumour(words: Words, manner: Manner): Result {
  const [aloud, truth] = rumourAndTruth(words.aloud);
  // A rumour may well say that someone is secretly something.
  const marked = manner.marked || !holdsRules(aloud);
  return toldAndKept({ ...words, aloud, notes: lines(truth, words.notes) }, { ...manner, marked });
}

export function resultOf(words: Words, manner: Manner): Result {
  const calls = [...lines(words.name, words.aloud).matchAll(CALL)].map(([, key = '']) => key);
  // The table that is called tells its own result, after this row's.
  const aloud = words.aloud.replace(/⟦[^⟦⟧]*⟧/, '…').replace(/ ?…$/, (end) => (calls.length > 0 ? '' : end));
  const shown = {
    name: withoutCalls(words.name),
    aloud: withoutCalls(aloud),
    notes: withoutCalls(words.notes),
  };
  return { ...(manner.rumours ? asRumour : toldAndKept)(shown, manner), calls };
}

/** How a table is written, judged by all its rows. */
export function mannerOf(texts: string[]): Omit<Manner, 'marked'> {
  return {
    named: texts.filter((text) => parseNamed(text)).length > Math.max(1, texts.length / 2),
    prose: areProse(texts),
    rumours: texts.some(hasTruthMark),
  };
}
