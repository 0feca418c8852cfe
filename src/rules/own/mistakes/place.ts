import { capitalised } from '../../../engine/text/words';

/** The keys that lead from the top of a rules file to one of its fields. */
export type Path = (string | number)[];

/** What one item of each list is called. */
const ITEMS = new Map(
  Object.entries({
    day: 'turn',
    choices: 'choice',
    options: 'option',
    roles: 'role',
    stats: 'stat',
    columns: 'column',
    rows: 'row',
    lookUps: 'look-up',
    counters: 'counter',
    steps: 'step',
    bands: 'result',
    effects: 'effect',
    naturals: 'natural face',
    onlyIf: '“only if” row',
    meals: 'meal',
    modifiers: 'modifier',
    party: 'character',
  }),
);

const LONGEST_QUOTED = 40;

export function quoted(text: unknown): string {
  const whole = String(text);
  return `“${whole.length > LONGEST_QUOTED ? `${whole.slice(0, LONGEST_QUOTED)}…` : whole}”`;
}

function at(value: unknown, key: string | number): unknown {
  return typeof value === 'object' && value ? (value as Record<string, unknown>)[key] : undefined;
}

/** "Step “Forage”, result 2, effect 1, amount". The file need not have the right shape. */
export function placeOf(file: unknown, path: Path): string {
  const words: string[] = [];
  let value = file;
  for (const [index, key] of path.entries()) {
    value = at(value, key);
    if (typeof key === 'string') {
      if (typeof path[index + 1] !== 'number') words.push(/^\w{1,40}$/.test(key) ? key : quoted(key));
      continue;
    }
    const [list, name] = [String(path[index - 1]), at(value, 'name')];
    words.push(`${ITEMS.get(list) ?? list} ${name && typeof name === 'string' ? quoted(name) : key + 1}`);
  }
  return capitalised(words.join(', ') || 'the file');
}
