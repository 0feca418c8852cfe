import type { Move } from './play';

/** One move made of several. Each sees the record that the last one gave, but the turn is not replayed between them. */
export function inSequence(...moves: Move[]): Move {
  return (game, random) => moves.reduce((record, move) => move({ ...game, record }, random), game.record);
}
