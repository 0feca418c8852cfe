import type { Blocks, Counter, Effect, Named, Roll, RulesFile, Stat, Step } from '../../rules/own/file';
import { type BlockOf, LIST_KINDS, type ListKind } from './blocks';
import { newId } from './editing';

export type NewBlocks = Partial<Pick<Blocks, ListKind>>;

/** A common job, done with a few blocks that already work together. */
export interface StartingPoint {
  label: string;
  /** The name that it is offered under. */
  example: string;
  /** `food` is the id of the supply that is eaten, if there is one. */
  make(name: string, food: string | undefined): NewBlocks;
  /** The first new block of this kind is the one to fill in. */
  opens: ListKind;
}

export const PLAIN_ROLL: Roll = {
  count: { base: 1 },
  sides: { base: 20 },
  read: 'total',
  target: { base: 12 },
};

function named(name: string): Named {
  return { id: newId(), name };
}

function supply(name: string, initial: number): Counter {
  return { ...named(name), owner: 'party', shownAs: 'supply', initial, min: 0, max: 9999 };
}

function track(name: string, max: number): Counter {
  return { ...named(name), owner: 'traveller', shownAs: 'track', initial: 0, min: 0, max };
}

function stat(name: string): Stat {
  return { ...named(name), initial: 0, min: -10, max: 30 };
}

function step(name: string, effects: Effect[], more: Partial<Step> = {}): Step {
  return {
    ...named(name),
    when: 'camp',
    who: { kind: 'gm' },
    shown: 'open',
    bands: [{ name: '', effects }],
    ...more,
  };
}

function passOrFail(pass: Effect[], fail: Effect[]): Step['bands'] {
  return [
    { name: 'Failure', effects: fail },
    { name: 'Success', from: 0, effects: pass },
  ];
}

function tell(text: string): Effect {
  return { do: 'tell', to: 'players', text };
}

export const STARTING_POINTS: StartingPoint[] = [
  {
    label: 'A role that rolls and gains',
    example: 'Hunter',
    opens: 'steps',
    make(name, food) {
      const [role, skill, larder] = [
        { ...named(name), glyph: 'wolf-head' },
        stat(`${name} bonus`),
        supply('Rations', 0),
      ];
      return {
        roles: [role],
        stats: [skill],
        counters: food ? [] : [larder],
        steps: [
          step(`${name}’s roll`, [], {
            who: { kind: 'role', role: role.id },
            roll: { ...PLAIN_ROLL, bonus: { base: 0, source: { from: 'stat', id: skill.id } } },
            bands: passOrFail([{ do: 'change', counter: food ?? larder.id, amount: { base: '1d6' } }], []),
          }),
        ],
      };
    },
  },
  {
    label: 'A supply used up daily',
    example: 'Torches',
    opens: 'steps',
    make(name) {
      const counter = supply(name, 10);
      return {
        counters: [counter],
        steps: [
          step(`${name} used`, [{ do: 'change', counter: counter.id, amount: { base: -1 } }]),
          step(`Out of ${name}`, [tell(`The party is out of ${name}.`)], {
            onlyIf: [
              {
                fact: 'number',
                source: { from: 'counter', id: counter.id },
                comparison: 'at-most',
                value: 0,
              },
            ],
          }),
        ],
      };
    },
  },
  {
    label: 'Something everyone eats or drinks',
    example: 'Water',
    opens: 'meals',
    make(name) {
      const [counter, wanting] = [supply(name, 20), track(`Days without ${name}`, 99)];
      const want = step(`Going without ${name}`, [tell(`{who} goes without ${name}.`)], {
        when: 'called',
        who: { kind: 'everyone' },
      });
      return {
        counters: [counter, wanting],
        steps: [want],
        meals: [
          { ...named(`Daily ${name}`), supply: counter.id, amount: 1, wanting: wanting.id, step: want.id },
        ],
      };
    },
  },
  {
    label: 'A hazard on entering a hex',
    example: 'Rockfall',
    opens: 'steps',
    make: (name) => ({
      steps: [
        step(name, [], {
          when: 'hex',
          shown: 'screened',
          onlyIf: [{ fact: 'terrain', is: true, values: ['hills', 'mountains'] }],
          roll: { count: { base: 1 }, sides: { base: 6 }, read: 'total' },
          bands: [
            { name, effects: [tell(`${name}! Someone takes 1d6 damage.`)] },
            { name: 'Safe', from: 2, effects: [] },
          ],
        }),
      ],
    }),
  },
  {
    label: 'A bonus or a penalty',
    example: 'Winter cold',
    opens: 'modifiers',
    make: (name) => ({
      modifiers: [
        {
          ...FRESH.modifiers(),
          name,
          onlyIf: [{ fact: 'season', is: true, values: ['winter'] }],
          amount: { base: -2 },
        },
      ],
    }),
  },
];

/** What each list's Add button adds. A meal needs other blocks, and so has only its starting point. */
export const FRESH: { [Kind in Exclude<ListKind, 'meals'>]: () => BlockOf<Kind> } = {
  steps: () => step('New step', []),
  roles: () => named('New role'),
  counters: () => supply('New counter', 0),
  modifiers: () => ({
    ...named('New modifier'),
    on: { what: 'roll', steps: [] },
    does: 'add',
    amount: { base: 1 },
  }),
  choices: () => ({ ...named('New choice'), type: 'switch', initial: false }),
  stats: () => stat('New stat'),
  lookUps() {
    const column = named('Result');
    return {
      ...named('New look-up'),
      by: { from: 'danger' },
      columns: [column],
      rows: [{ ...named('Row 1'), from: 0, cells: { [column.id]: 0 } }],
    };
  },
};

export function withBlocks(file: RulesFile, blocks: NewBlocks): RulesFile {
  const lists = LIST_KINDS.map((kind) => [kind, [...file[kind], ...(blocks[kind] ?? [])]]);
  return { ...file, ...(Object.fromEntries(lists) as NewBlocks) };
}
