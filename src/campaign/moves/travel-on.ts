import type { Narration } from '../../engine/runner/events';
import { phaseOf } from '../progress';
import { amended, type Random } from '../record/record';
import { type Game, replayTurn } from '../replay';
import { openAside } from '../step-ins';
import { rollFor } from './dice';
import { makeCamp, type Move, refuseOrders, setOut } from './play';

/** Rolls whole days for everyone, until a scene opens or something `stops` it. `camp` ends each turn, and `depart` begins it. */
export function playDays(
  start: Game,
  random: Random,
  {
    days,
    stops,
    camp,
    depart = setOut,
  }: { days: number; stops: (note: Narration) => boolean; camp: Move; depart?: Move },
): Game {
  const play = (game: Game, move: Move): Game => replayTurn(move(game, random), random);
  const isStopped = ({ run }: Game, from: number): boolean =>
    run.events.slice(from).some((event) => event.kind === 'note' && stops(event));
  let game = start;
  while (game.record.turn.start.day < start.record.turn.start.day + days) {
    game = play(game, depart);
    while (phaseOf(game.run) === 'rolls') game = play(game, rollFor());
    if (phaseOf(game.run) !== 'camp' || game.unpainted.length > 0 || isStopped(game, game.run.opening)) break;
    game = play(game, camp);
    if (isStopped(game, 0) || openAside(game) || refuseOrders(game)) break;
  }
  return game;
}

/** Keeps to the orders, and stops at the first thing that matters. */
export function travelOn(days: number): Move {
  return (game, random) => {
    if (phaseOf(game.run) !== 'orders') return game.record;
    const depart: Move = (morning) => {
      const record = setOut(morning, random);
      const { finished } = record.history;
      const last = finished.at(-1);
      return last && record.turn.id !== game.record.turn.id
        ? amended(record, { history: { finished: finished.with(-1, { ...last, passedOver: true }) } })
        : record;
    };
    return playDays(game, random, { days, stops: ({ matters }) => !!matters, camp: makeCamp, depart }).record;
  };
}
