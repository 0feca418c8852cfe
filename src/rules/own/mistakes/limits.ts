/** docs/rules-file.md lists these. They keep a turn quick and a file small enough to send to every phone. */
export const LIMITS = {
  /** Of the file, written without spaces. */
  characters: 200_000,
  turns: 6,
  /** Of each kind of block. */
  blocks: 60,
  /** Of a list within a block: options, columns, results, effects, tests. */
  items: 20,
  rows: 100,
  id: 40,
  name: 60,
  line: 300,
  text: 2000,
  number: 9999,
  dice: 30,
  sides: 1000,
  times: 24,
  /** Steps that call steps, one within another. */
  depth: 8,
  /** The steps that can come of one step, with each repeat and call. */
  runs: 200,
} as const;
