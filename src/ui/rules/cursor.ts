export type Path = readonly (string | number)[];

type Tree = Record<string | number, unknown>;

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Tree | undefined)?.[key], root);
}

/** A copy that shares all that is not on the path. Undefined takes the key out, as a file would have it. */
export function withValueAt<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root;
  const copy = (Array.isArray(root) ? [...root] : { ...root }) as Tree;
  copy[key] = withValueAt(copy[key], rest, value);
  if (copy[key] === undefined) delete copy[key];
  return copy as Root;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => path[index] === key);
}

/** One place in the draft, which a form reads and writes. Its path is where a mistake in it is reported. */
export class Cursor<T> {
  readonly path: Path;
  readonly #read: () => unknown;
  readonly #write: (value: unknown) => void;

  constructor(read: () => T, write: (value: T) => void, path: Path = []) {
    this.#read = read;
    this.#write = write as (value: unknown) => void;
    this.path = path;
  }

  get(): T {
    return this.#read() as T;
  }

  set(value: T): void {
    this.#write(value);
  }

  at<Key extends keyof T & (string | number)>(key: Key): Cursor<T[Key]> {
    return new Cursor(
      () => valueAt(this.get(), [key]) as T[Key],
      (value) => this.set(withValueAt(this.get(), [key], value)),
      [...this.path, key],
    );
  }

  /** Itself, while its value is of that kind: for `Show`. */
  when<Kind extends T>(isKind: (value: T) => value is Kind): Cursor<Kind> | undefined {
    return isKind(this.get()) ? (this as unknown as Cursor<Kind>) : undefined;
  }

  present(): Cursor<NonNullable<T>> | undefined {
    return this.when((value): value is NonNullable<T> => value !== undefined);
  }

  /** The same place, seen and written in another form. */
  as<Seen>(see: (value: T) => Seen, write: (seen: Seen, before: T) => T): Cursor<Seen> {
    return new Cursor(
      () => see(this.get()),
      (seen) => this.set(write(seen, this.get())),
      this.path,
    );
  }
}

/** A list that is left out of the file while it is empty. */
export function optionalList<Item>(list: Cursor<Item[] | undefined>): Cursor<Item[]> {
  return list.as(
    (items) => items ?? [],
    (items) => (items.length > 0 ? items : undefined),
  );
}

export function without<Item>(list: readonly Item[], index: number): Item[] {
  return list.filter((_, each) => each !== index);
}

export function swapped<Item>(list: readonly Item[], a: number, b: number): Item[] {
  return list.map((item, index) => (index === a ? list[b] : index === b ? list[a] : item) as Item);
}
