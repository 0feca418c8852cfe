import { formulaName, parseFormula, splitOnDice } from '../../dice/notation';
import { DEEPEST_NESTING, type DrawnRow, type Entry } from '../../world/tables';
import { ask, type Procedure, rollText, throwFormula } from '../runner/procedure';
import type { Fact, Meeting } from '../runner/requests';
import type { SceneText } from './scenes';

// Drawing an entry from the encounter tables, and what a scene shows of it.

const NO_ENTRY: Entry = {
  name: 'An encounter',
  weight: 1,
  text: 'Something is here.',
  notes: 'No table covers this hex: make something up, or dismiss it.',
};

const NOTHING_LEFT: Entry = {
  ...NO_ENTRY,
  notes: 'This hex’s table has nothing left to draw: make something up, or dismiss it.',
};

/** A table entry, drawn and with its dice rolled. */
export interface Drawn {
  /** Prefixes this entry's own dice, so that another entry brings others. */
  id: string;
  /** The table and row that it came from. */
  about: string;
  entry: Entry;
  dark: boolean;
  draws: string[];
  text: string;
  notes: string;
  /** The amount of the row that has the effect, or else what the dice in its text came to. */
  totals: number[];
  /** The rows on the way that come up once only, if any do. */
  once?: string[];
}

/** The entry after dark. If its night text has other dice, they replace its `amount`. */
function byNight(entry: Entry): Entry {
  const hasDice = splitOnDice(entry.night?.text ?? '', true).some((part) => typeof part === 'object');
  return {
    ...entry,
    ...entry.night,
    ...(hasDice && entry.night?.text !== entry.text && { amount: undefined }),
  };
}

type RolledRow = Omit<Drawn, 'about' | 'draws' | 'dark'>;

function* rollRow(entry: Entry, id: string, rule: string, lead = ''): Procedure<RolledRow> {
  const labelled = { label: entry.name, rule };
  const text = yield* rollText({ ...labelled, id: `${id}/text`, aloud: true, lead }, entry.text);
  const notes = yield* rollText({ ...labelled, id: `${id}/notes` }, entry.notes ?? '');
  const rolled = { id, entry, text: text.text, notes: notes.text, totals: text.totals };
  if (!entry.amount) return rolled;
  const formula = parseFormula(entry.amount);
  // The same dice in the row's words must come to the same number.
  const place = formula ? [...text.formulas, ...notes.formulas].indexOf(formulaName(formula)) : -1;
  const amount = formula
    ? ([...text.totals, ...notes.totals][place] ??
      (yield* throwFormula({ ...labelled, id: `${id}/amount` }, formula)))
    : Number(entry.amount);
  return { ...rolled, totals: [amount] };
}

/** A row that tells only its name heads the next: "Old Fort: A well". */
function textOf(rows: Pick<Drawn, 'entry' | 'text'>[]): string {
  const told = rows.filter(({ text }) => text);
  const isHeading = ({ entry, text }: (typeof rows)[number]): boolean =>
    text === entry.name && /[\p{L}\d)]$/u.test(text);
  return told.map((row) => (row !== told.at(-1) && isHeading(row) ? `${row.text}:` : row.text)).join(' ');
}

/**
 * Follows sub-tables down to an entry. Each row on the way adds its text and notes. The last row that has foes, or an
 * effect, gives them; their number comes from its own dice, or else from those of a row that it leads to.
 */
export function* drawFrom(
  first: string | undefined,
  occasion: { id: string; dark: boolean; rule: string; withFoes?: boolean },
): Procedure<Drawn> {
  let [entry, about] = [first === undefined ? NO_ENTRY : NOTHING_LEFT, ''];
  const draws: string[] = [];
  const rows: RolledRow[] = [];
  for (let table = first; table !== undefined && draws.length < DEEPEST_NESTING; table = entry.table) {
    const draw = `${occasion.id}/draw-${draws.length}`;
    const withFoes = occasion.withFoes && !rows.some((row) => row.entry.foes);
    const drawn: DrawnRow | null = yield* ask({ kind: 'draw', id: draw, table, withFoes });
    if (!drawn) break;
    draws.push(draw);
    about = `${table}:${drawn.row}`;
    entry = occasion.dark ? byNight(drawn) : drawn;
    const lead = textOf(rows) && `${textOf(rows)} `;
    rows.push(yield* rollRow(entry, `${occasion.id}/${about}`, occasion.rule, lead));
  }
  if (rows.length === 0) rows.push(yield* rollRow(entry, `${occasion.id}/`, occasion.rule));
  const lastWith = (part: 'foes' | 'effect'): { row?: Entry; totals: number[] } => {
    const onward = rows.slice(rows.findLastIndex((row) => row.entry[part]));
    return { row: onward[0]?.entry, totals: onward.find(({ totals }) => totals.length > 0)?.totals ?? [] };
  };
  const [threat, effect] = [lastWith('foes'), lastWith('effect')];
  const [foes, once] = [threat.row?.foes, rows.flatMap((row) => row.entry.once ?? [])];
  return {
    id: `${occasion.id}/${about}`,
    about,
    entry: {
      ...entry,
      foes: foes && { ...foes, count: foes.count ?? threat.totals[0] },
      effect: effect.row?.effect,
    },
    dark: occasion.dark,
    draws,
    text: textOf(rows),
    notes: rows.flatMap((row) => row.notes || []).join(' '),
    totals: effect.totals,
    ...(once.length > 0 && { once }),
  };
}

export function howMany({ entry: { foes } }: Drawn): Fact[] {
  return foes?.count ? [{ label: 'How many', value: String(foes.count) }] : [];
}

export function meetingOf({ entry: { name, foes, effect, who }, text, notes, dark }: Drawn): Meeting {
  return { name, text, notes, foes, effect, who, dark };
}

/** What a scene shows of a drawn entry. Rules that roll a reaction of their own say so, and get no second one. */
export function entryScene(
  drawn: Drawn,
  { ownReaction = false } = {},
): Omit<SceneText, 'id' | 'when' | 'facts'> {
  const { about, entry, text, notes, draws, once } = drawn;
  return {
    about,
    title: entry.name,
    ...(entry.seenAs && { name: entry.seenAs }),
    text,
    notes,
    draws,
    ...(once && { once }),
    ...(draws.length > 0 && {
      rests: [entry.id ?? about],
      meeting: ownReaction ? { ...meetingOf(drawn), settled: 'reaction' } : meetingOf(drawn),
    }),
  };
}
