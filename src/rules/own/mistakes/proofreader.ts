import type { RuleSet } from '../../../engine/contract/rule-set';
import { type Vocabulary, vocabularyOf } from '../describe';
import type { Explained, Named, RulesFile } from '../file';
import { LIMITS } from './limits';
import { type Path, placeOf, quoted } from './place';

export interface Mistake {
  path: Path;
  /** The path, in a person's words. */
  place: string;
  text: string;
}

const ID = /^[a-z\d][\w-]*$/i;

/** The editor's ids begin with this. No GM has seen one, so no message shows it. */
export const EDITOR_ID = 'own-';

export function noSuch(what: string, id: string, known: readonly string[] = []): string {
  if (id.startsWith(EDITOR_ID)) return `The ${what} that this used has been removed. Choose another.`;
  const others = known.filter((each) => !each.startsWith(EDITOR_ID));
  return `There is no ${what} ${quoted(id)}.${others.length > 0 ? ` There are ${others.join(', ')}.` : ''}`;
}

/** Gathers one file's mistakes, and makes the checks that every kind of block needs. */
export class Proofreader {
  readonly mistakes: Mistake[] = [];
  readonly file: RulesFile;
  /** The built-in rule set that house rules change. */
  readonly base: RuleSet | undefined;
  readonly names: Vocabulary;

  constructor(file: RulesFile, base: RuleSet | undefined) {
    this.file = file;
    this.base = base;
    this.names = vocabularyOf(file, base);
  }

  mark(path: Path, text: string): void {
    this.mistakes.push({ path, place: placeOf(this.file, path), text });
  }

  whole(
    path: Path,
    value: number | undefined,
    least: number = -LIMITS.number,
    most: number = LIMITS.number,
  ): void {
    if (value !== undefined && !(Number.isInteger(value) && value >= least && value <= most))
      this.mark(path, `Give a whole number from ${least} to ${most}.`);
  }

  text(path: Path, text: string | undefined, longest: number, ifBlank?: string): void {
    if (ifBlank && !text?.trim()) this.mark(path, ifBlank);
    if (text && text.length > longest) this.mark(path, `The most is ${longest} characters.`);
  }

  id(path: Path, id: string): void {
    if (!ID.test(id) || id.length > LIMITS.id)
      this.mark(path, `An id is 1 to ${LIMITS.id} letters, digits and hyphens, with no spaces.`);
    else if (id in Object.prototype) this.mark(path, `The id ${quoted(id)} is taken. Choose another.`);
  }

  /** Checks how long a list is, and then each item. */
  each<Item>(
    path: Path,
    list: readonly Item[] | undefined,
    [least, most]: readonly [number, number],
    check: (item: Item, path: Path, index: number) => void,
  ): void {
    const length = list?.length ?? 0;
    if (length < least) this.mark(path, `There must be at least ${least}.`);
    if (length > most) this.mark(path, `There are ${length}, and the most is ${most}.`);
    list?.slice(0, most).forEach((item, index) => check(item, [...path, index], index));
  }

  /** `each`, for things that have ids and names. `taken` are the ids that the engine or the built-in rules use. */
  eachNamed<Item extends Explained>(
    path: Path,
    list: readonly Item[],
    length: readonly [number, number],
    check?: (item: Item, path: Path, index: number) => void,
    taken: readonly string[] = [],
  ): void {
    const seen = new Map<string, Item>();
    this.each(path, list, length, (item, at, index) => {
      const twin = seen.get(item.id);
      if (twin) this.mark([...at, 'id'], `${quoted(twin.name)} has the id ${quoted(item.id)} too.`);
      else if (taken.includes(item.id))
        this.mark(
          [...at, 'id'],
          `${this.base?.name ?? 'Hexfare'} has its own ${quoted(item.id)}. Choose another.`,
        );
      else this.id([...at, 'id'], item.id);
      seen.set(item.id, item);
      this.text([...at, 'name'], item.name, LIMITS.name, 'Give it a name.');
      this.text([...at, 'text'], item.text, LIMITS.text);
      check?.(item, at, index);
    });
  }

  find<Item extends Named>(path: Path, what: string, list: readonly Item[], id: string): Item | undefined {
    const found = list.find((item) => item.id === id);
    if (!found) this.mark(path, id ? noSuch(what, id) : `Choose the ${what}.`);
    return found;
  }
}
