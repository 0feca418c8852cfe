import type { RuleSet } from '../../engine/contract/rule-set';
import { counted, listOf } from '../../engine/text/words';
import {
  describeChoice,
  describeCounter,
  describeDay,
  describeLookUp,
  describeMeal,
  describeModifier,
  describeMovement,
  describeRole,
  describeStat,
  describeStep,
  MISSING,
  type Vocabulary,
  vocabularyOf,
} from '../../rules/own/describe';
import type { Blocks, Named, RulesFile } from '../../rules/own/file';
import { type Path, startsWith, without } from './cursor';

/** The kinds of block of which a file has a list. */
export type ListKind = Exclude<keyof Blocks, 'terrain'>;
export type BlockOf<Kind extends ListKind> = Blocks[Kind][number];

const SENTENCES: { [Kind in ListKind]: (block: BlockOf<Kind>, names: Vocabulary, file: Blocks) => string } = {
  steps: describeStep,
  roles: (role, _names, { steps }) => describeRole(role, steps),
  counters: describeCounter,
  meals: describeMeal,
  modifiers: describeModifier,
  choices: describeChoice,
  stats: describeStat,
  lookUps: describeLookUp,
};

export const LIST_KINDS = Object.keys(SENTENCES) as ListKind[];

export type Kind = ListKind | 'about' | 'day' | 'movement' | 'terrain' | 'party';

export function isListKind(kind: Kind): kind is ListKind {
  return kind in SENTENCES;
}

/** A block as the page lists it. */
export interface ListedBlock extends Named {
  kind: Kind;
  path: Path;
  sentence: string;
  /** In its author's own words. */
  text?: string;
}

function listed<Kind extends ListKind>(kind: Kind, file: Blocks, names: Vocabulary): ListedBlock[] {
  const blocks: BlockOf<Kind>[] = file[kind];
  return blocks.map((block, index) => ({
    kind,
    id: block.id,
    name: block.name,
    path: [kind, index],
    text: 'text' in block ? block.text : undefined,
    sentence: SENTENCES[kind](block, names, file),
  }));
}

export function entriesOf(file: RulesFile, names: Vocabulary): ListedBlock[] {
  const single = (kind: Kind, name: string, sentence: string): ListedBlock => ({
    kind,
    id: kind,
    name,
    sentence,
    path: kind === 'about' ? [] : [kind],
  });
  const { columns, rows } = file.terrain;
  const terrain =
    columns.length > 0
      ? `Gives ${listOf(columns.map(({ name }) => name))}, in ${counted(rows.length, 'row')}.`
      : 'No columns yet. Add one for a number that depends on the terrain.';
  return [
    ...LIST_KINDS.flatMap((kind) => listed(kind, file, names)),
    single('terrain', file.kind === 'rules' ? 'Terrain table' : 'Your terrain columns', terrain),
    ...(file.kind === 'rules'
      ? [
          single('day', 'The day', describeDay(file.day)),
          single('movement', 'Movement', describeMovement(file.movement, names)),
          single('party', 'Ready party', `${listOf(file.party.map(({ name }) => name)) || 'Nobody'}.`),
        ]
      : []),
    single('about', 'Name and credit', [file.name, file.blurb].filter(Boolean).join(': ')),
  ];
}

/** The block that a path leads into. What is in no other falls to the last, whose path is empty. */
export function entryOf(entries: readonly ListedBlock[], path: Path): ListedBlock | undefined {
  return entries.find((entry) => startsWith(path, entry.path));
}

/** The names of the blocks that would name something missing after this change: their sentences say so. */
export function brokenBy(before: RulesFile, after: RulesFile, base: RuleSet | undefined): string[] {
  const gaps = (entry?: ListedBlock): number => entry?.sentence.split(MISSING).length ?? 1;
  const old = entriesOf(before, vocabularyOf(before, base));
  return entriesOf(after, vocabularyOf(after, base))
    .filter((entry) => gaps(entry) > gaps(old.find(({ kind, id }) => kind === entry.kind && id === entry.id)))
    .map(({ name }) => name);
}

/** The ready party loses a role or a stat with it. */
export function withoutBlock(file: RulesFile, kind: ListKind, index: number): RulesFile {
  const after = { ...file, [kind]: without<Named>(file[kind], index) };
  if (after.kind !== 'rules') return after;
  const has = (list: Named[], id?: string): boolean => list.some((each) => each.id === id);
  const party = after.party.map(({ role, stats, name }) => ({
    name,
    ...(has(after.roles, role) && { role }),
    stats: Object.fromEntries(Object.entries(stats).filter(([id]) => has(after.stats, id))),
  }));
  return { ...after, party };
}
