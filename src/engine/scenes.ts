import { type Direction, directionName } from '../hex/hex';
import { DEEPEST_NESTING, type DrawnRow, type Entry } from '../world/tables';
import type { Option } from './fields';
import type { Fact, Orders, SaveCall, Scene } from './requests';
import type { Turn } from './rule-set';
import { ask, note, openScene, type Procedure, rollText, secretNote } from './steps';

export type Outcome = 'played' | 'dismissed' | 'fled';

export type SceneText = Omit<Scene, 'endings' | 'exits' | 'saves'>;

/** How one rule set carries out the endings that every scene has. */
export interface Stage {
  turn: Turn;
  /** The party has ground still to cover, or a search still to make. */
  underWay: boolean;
  moving: boolean;
  saves: NonNullable<Scene['saves']>;
  callForSaves(id: string, call: SaveCall): Procedure<Fact[]>;
  exits(): Procedure<Direction[]>;
  flee(direction: Direction): void;
  halt(): void;
  reorder(orders: Orders): void;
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

/** Stops for the GM, and carries out the ending that they choose. Roles, and every die already thrown, stand. */
export function* stageScene(stage: Stage, text: SceneText, staging: Staging = {}): Procedure<Outcome> {
  let scene: Scene = { ...text, endings: endingsFor(stage, staging) };
  if (!staging.leadsOn && !stage.turn.imagined)
    scene = { ...scene, exits: yield* stage.exits(), saves: stage.saves };
  yield* openScene(scene);
  for (let round = 0; ; round++) {
    const id = `${scene.id}/${round}`;
    const answer = yield* ask({ kind: 'scene', id, scene });
    if ('saves' in answer) {
      scene = {
        ...scene,
        facts: [...scene.facts, ...(yield* stage.callForSaves(`${id}/${scene.about ?? ''}`, answer.saves))],
      };
      continue;
    }
    if ('flee' in answer) {
      // An overruled die can move the scene to a hex that lacks the exit once chosen.
      if (!scene.exits?.includes(answer.flee)) continue;
      stage.flee(answer.flee);
      stage.halt();
      yield* note('travel', `The party fled ${directionName(answer.flee, stage.turn)}.`);
      return 'fled';
    }
    if (answer.ending === 'dismiss') {
      yield* secretNote('scene', `Dismissed: ${scene.title}.`);
      return 'dismissed';
    }
    if (answer.ending === 'camp') {
      stage.halt();
      yield* note('travel', 'The party made camp early.');
    }
    if (answer.ending === 'orders')
      stage.reorder((yield* ask({ kind: 'orders', id: `${id}/orders` })).orders);
    return 'played';
  }
}

const NO_ENTRY: Entry = {
  name: 'An encounter',
  weight: 1,
  text: 'Something is here.',
  notes: 'No table covers this hex: make something up, or dismiss it.',
};

/** A table entry, drawn and with its dice rolled. */
export interface Drawn {
  /** Prefixes this entry's own dice, so that another entry brings others. */
  id: string;
  /** The table and row that it came from. */
  about: string;
  entry: Entry;
  draws: string[];
  text: string;
  notes: string;
  /** What the dice came to in the text of the row that has the effect. */
  totals: number[];
}

function* rollRow(entry: Entry, id: string, rule: string): Procedure<Omit<Drawn, 'about' | 'draws'>> {
  const labelled = { label: entry.name, rule };
  const { text, totals } = yield* rollText({ ...labelled, id: `${id}/text` }, entry.text);
  const notes = yield* rollText({ ...labelled, id: `${id}/notes` }, entry.notes ?? '');
  return { id, entry, text, notes: notes.text, totals };
}

/**
 * Follows sub-tables down to an entry. Each row on the way adds its text and notes. The last row that has foes, or an
 * effect, gives them; their number comes from its own dice, or else from those of a row that it leads to.
 */
export function* drawFrom(
  first: string | undefined,
  occasion: { id: string; dark: boolean; rule: string },
): Procedure<Drawn> {
  let [entry, about] = [NO_ENTRY, ''];
  const draws: string[] = [];
  const rows: Omit<Drawn, 'about' | 'draws'>[] = [];
  for (let table = first; table !== undefined && draws.length < DEEPEST_NESTING; table = entry.table) {
    const draw = `${occasion.id}/draw-${draws.length}`;
    const drawn: DrawnRow | null = yield* ask({ kind: 'draw', id: draw, table });
    if (!drawn) break;
    draws.push(draw);
    about = `${table}:${drawn.row}`;
    entry = occasion.dark ? { ...drawn, ...drawn.night } : drawn;
    rows.push(yield* rollRow(entry, `${occasion.id}/${about}`, occasion.rule));
  }
  if (rows.length === 0) rows.push(yield* rollRow(entry, `${occasion.id}/`, occasion.rule));
  const lastWith = (part: 'foes' | 'effect'): { row?: Entry; totals: number[] } => {
    const onward = rows.slice(rows.findLastIndex((row) => row.entry[part]));
    return { row: onward[0]?.entry, totals: onward.find(({ totals }) => totals.length > 0)?.totals ?? [] };
  };
  const joined = (part: 'text' | 'notes'): string => rows.flatMap((row) => row[part] || []).join(' ');
  const [threat, effect] = [lastWith('foes'), lastWith('effect')];
  const foes = threat.row?.foes;
  return {
    id: `${occasion.id}/${about}`,
    about,
    entry: {
      ...entry,
      foes: foes && { ...foes, count: foes.count ?? threat.totals[0] },
      effect: effect.row?.effect,
    },
    draws,
    text: joined('text'),
    notes: joined('notes'),
    totals: effect.totals,
  };
}

export function howMany({ entry: { foes } }: Drawn): Fact[] {
  return foes?.count ? [{ label: 'How many', value: String(foes.count) }] : [];
}
