import { makeCamp, type Move, refuseOrders, setOut } from './play';
import { phaseOf } from '../progress';
import { type Game, replayTurn } from '../replay';
import { rollFor } from './dice';

/** Rolls whole days for everyone, and stops at the first thing that matters. */
export function travelOn(days: number): Move {
  return (start, random) => {
    if (phaseOf(start.run) !== 'orders') return start.record;
    const play = (game: Game, move: Move): Game => replayTurn(move(game, random), random);
    const matters = ({ run }: Game, from: number): boolean =>
      run.events.slice(from).some((event) => event.kind === 'note' && event.matters);
    let game = start;
    while (game.record.turn.start.day < start.record.turn.start.day + days) {
      game = play(game, setOut);
      while (phaseOf(game.run) === 'rolls') game = play(game, rollFor());
      if (phaseOf(game.run) !== 'camp' || game.unpainted.length > 0 || matters(game, game.run.opening)) break;
      game = play(game, makeCamp);
      if (matters(game, 0) || refuseOrders(game)) break;
    }
    return game.record;
  };
}
