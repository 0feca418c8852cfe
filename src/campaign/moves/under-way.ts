import { type Hex, hexToKey } from '../../hex/hex';
import { hexToLabel } from '../../hex/numbering';
import { answeredOf } from '../progress';
import type { GmRecord } from '../record/record';
import { Refusal } from '../../engine/refusal';
import type { Game } from '../replay';

// What the open turn forbids an edit of the world.

export function refuseUnderWay({ turn }: GmRecord): void {
  if (turn.frozen) throw new Refusal('The party is under way. Finish this turn, or undo it, first.');
}

function hexesUsed({ run }: Game): Hex[] {
  return [
    run.turn.journey.position,
    ...run.turn.sightings.flatMap((sighting) => (sighting.lesson === 'visited' ? sighting.hex : [])),
    ...answeredOf(run, 'look').flatMap(({ request, answer }) => (answer ? request.hex : [])),
  ];
}

/** Gives the edited record, unless it strands the party. What the turn has looked at and drawn is logged, and stands. */
export function keepingPlay(game: Game, edited: GmRecord): GmRecord {
  const { world, turn } = edited;
  const isGone = (hex: Hex): boolean => !world.lands[hexToKey(hex)];
  if (isGone(turn.frozen ? game.run.turn.journey.position : turn.start.position))
    throw new Refusal('The party stands in that hex. Place it somewhere else first.');
  if (!turn.frozen || world.lands === game.record.world.lands) return edited;
  const used = [turn.start.position, ...hexesUsed(game)].find(isGone);
  if (used) {
    throw new Refusal(
      `Hex ${hexToLabel(world.numbering, used)} is part of this turn. Finish the turn, or undo it, first.`,
    );
  }
  return edited;
}
