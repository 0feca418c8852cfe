import { seededRandom } from '../unit/support/random';

const WHO = ['wolves', 'pilgrims', 'tax collectors', 'ghouls', 'drovers', 'giant bees', 'deserters'];
const DOING = ['rest by a spring', 'quarrel over a map', 'attack from the reeds', 'follow at a distance'];
const MORE = [
  'A DC 14 Perception check hears them first.',
  'They carry 2d10 silver.',
  'One of them is hurt.',
  '',
];
const PLACES = ['Mill', 'Barrow', 'Ford', 'Tower', 'Shrine'];
const TERRAINS = ['Hills', 'Forest', 'Plains', 'Swamp'];

/** So many lines. Each is given its number, a way to pick a word, and a sentence or two of a GM's prose. */
function linesOf(
  count: number,
  line: (index: number, pick: (words: string[]) => string, prose: string) => string,
) {
  const random = seededRandom(count);
  const pick = (words: string[]) => words[random.chance(words.length) - 1];
  return Array.from({ length: count }, (_, index) =>
    line(index, pick, `${random.chance(3)}d6 ${pick(WHO)} ${pick(DOING)}. ${pick(MORE)}`.trim()),
  ).join('\n');
}

/** An encounter table with a row for each face of its die, as it is copied from a book. */
export const tableOf = (rows: number) =>
  `d${rows} On the Old Road\n${linesOf(rows, (row, pick, prose) => `${row + 1}. At the ${pick(PLACES)}: ${prose}`)}`;

const two = (number: number) => String(number).padStart(2, '0');

/** A hex key in prose, in columns of 80 hexes. */
export const keyOf = (hexes: number) =>
  linesOf(
    hexes,
    (hex, pick, prose) =>
      `${two(1 + Math.floor(hex / 80))}${two(1 + (hex % 80))} [${pick(TERRAINS)}] Old ${pick(PLACES)} ${hex}. Here ${prose}`,
  );
