import { formulaName, parseFormula, splitOnDice } from '../../dice/notation';
import { type Direction, hexToKey } from '../../hex/hex';
import { withResting } from '../../world/resting';
import { DEEPEST_NESTING, type DrawnRow, type Entry } from '../../world/tables';
import { type Attempt, makeChecks, resultFact } from './checks';
import type { Field, Option } from '../contract/fields';
import { enterHex } from '../travel/meeting-the-world';
import { askOrders, type GivenOrders } from '../travel/orders';
import { withSpent } from '../state/journey';
import { type Character, people } from '../state/party';
import type { Fact, Meeting, SaveCall, Scene } from '../runner/requests';
import type { Turn, Types } from '../state/turn';
import { tell } from '../text/sentences';
import { ask, openScene, type Procedure, rollText, throwFormula } from '../runner/procedure';

export type Outcome = 'played' | 'dismissed' | 'fled';

export type SceneText = Omit<Scene, 'endings' | 'exits' | 'saves'>;

/** How one rule set carries out the endings that every scene has. */
export interface Stage<T extends Types = Types, Save extends string = string> {
  turn: Turn<T>;
  /** The party has ground still to cover, or a search still to make. */
  underWay: boolean;
  moving: boolean;
  saves: { kinds: readonly Option<Save>[]; against: Field };
  /** One character's part in a save that the GM has called for. `id` is theirs alone. */
  saveBy(character: Character<T['stats']>, save: Option<Save>, dc: number, id: string): Procedure<Attempt>;
  exits(): Procedure<Direction[]>;
  flee(direction: Direction): void;
  halt(): void;
  reorder(given: GivenOrders<T>): void;
}

export interface Staging {
  dismissible?: boolean;
  /** The scene leads on to rolls: this labels the one way forward. */
  leadsOn?: string;
  /** In place of "Continue". */
  onward?: string;
}

function endingsFor(stage: Stage, { dismissible, leadsOn, onward }: Staging): Option[] {
  const underWay = stage.underWay && !leadsOn;
  return [
    { value: 'continue', label: leadsOn ?? onward ?? 'Continue' },
    ...(underWay && stage.moving ? [{ value: 'camp', label: 'Camp here' }] : []),
    ...(underWay ? [{ value: 'orders', label: 'Change orders' }] : []),
    ...(dismissible ? [{ value: 'dismiss', label: 'Dismiss' }] : []),
  ];
}

function* callForSaves(stage: Stage, id: string, call: SaveCall): Procedure<Fact[]> {
  const attempts: Attempt[] = [];
  const save = stage.saves.kinds.find(({ value }) => value === call.save);
  if (!save) return [];
  for (const character of people(stage.turn.party))
    if (call.characters.includes(character.id))
      attempts.push(yield* stage.saveBy(character, save, call.dc, `${id}/${call.save}/${character.id}`));
  return (yield* makeChecks(attempts)).map((result) => resultFact(result));
}

function spendRows({ journey }: Pick<Turn, 'journey'>, { once, rests }: Scene): void {
  Object.assign(journey, withSpent(journey, once), withResting(journey, rests));
}

/** Stops for the GM, and carries out the ending that they choose. Roles, and every die already thrown, stand. */
export function* stageScene<T extends Types, Save extends string>(
  stage: Stage<T, Save>,
  text: SceneText,
  staging: Staging = {},
): Procedure<Outcome> {
  let scene: Scene = { ...text, endings: endingsFor(stage, staging) };
  if (!staging.leadsOn) scene = { ...scene, exits: yield* stage.exits(), saves: stage.saves };
  yield* openScene(scene);
  for (let round = 0; ; round++) {
    const id = `${scene.id}/${round}`;
    const answer = yield* ask({ kind: 'scene', id, scene });
    if ('saves' in answer) {
      scene = {
        ...scene,
        facts: [...scene.facts, ...(yield* callForSaves(stage, `${id}/${scene.about ?? ''}`, answer.saves))],
      };
      continue;
    }
    if ('flee' in answer) {
      // An overruled die can move the scene to a hex that lacks the exit once chosen.
      if (!scene.exits?.includes(answer.flee)) continue;
      spendRows(stage.turn, scene);
      stage.flee(answer.flee);
      stage.halt();
      yield tell('fled', { direction: answer.flee, pointy: stage.turn.pointy });
      yield* enterHex(
        stage.turn,
        (met, how) => stageScene({ ...stage, underWay: false }, met, how),
        'In flight',
      );
      return 'fled';
    }
    if (answer.ending === 'dismiss') {
      yield tell('dismissed', scene);
      return 'dismissed';
    }
    spendRows(stage.turn, scene);
    if (answer.ending === 'camp') {
      stage.halt();
      yield tell('campedEarly');
    }
    if (answer.ending === 'orders') stage.reorder(yield* askOrders(stage.turn, `${id}/orders`));
    return 'played';
  }
}

/** A scene that is only a question to the GM, with endings of its own. Gives the one chosen. */
export function* askForEnding(scene: Scene): Procedure<string | undefined> {
  yield* openScene(scene);
  const answer = yield* ask({ kind: 'scene', id: scene.id, scene });
  return 'ending' in answer ? answer.ending : scene.endings[0]?.value;
}

/** `text` is what `findWay` told the party. */
export function wayFoundScene({ journey }: Turn, id: string, when: string, text: string): SceneText {
  const title = 'The way is found';
  const meeting = { name: title, text, who: 'nobody', dark: false } as const;
  return { id, about: hexToKey(journey.position), title, when, text, facts: [], meeting };
}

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

/** A night that has dice of its own takes its number from them. */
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
