import { MANNERS } from '../content/meetings';
import type { Chance } from '../dice/dice';
import { sceneKey } from '../engine/runner/procedure';
import type { Fact, Meeting, Scene } from '../engine/runner/requests';
import { capitalised } from '../engine/text/words';
import { saysWhatTheyDo, whoIsMet } from '../world/who-is-met';
import { chanceFor } from './aside-dice';
import type { OpenTurn } from './record/record';

// What those who are met are doing, and how they react. It is worked out when the GM reads the scene, from dice of its
// own, so the turn's log and its forecasts know nothing of it.

/** Nine lots over the five reactions, so that the middle ones come up most. */
const REACTION_LOTS = [0, 1, 1, 2, 2, 2, 3, 3, 4];

/** Each reroll gives another line than the one before it. */
function drawn(lots: readonly string[], chance: Chance, rerolls: number): string {
  let line = '';
  for (let roll = 0; roll <= rerolls; roll++) {
    const others = lots.filter((lot) => lot !== line);
    line = others[chance(others.length) - 1] ?? line;
  }
  return line;
}

function factsOf(meeting: Meeting, seed: string, rerolls: number): Fact[] {
  const who = whoIsMet(meeting);
  if (who === 'nobody') return [];
  const { doing, besides, threat, harmless } = MANNERS[who];
  const isBusy = saysWhatTheyDo(meeting);
  const { always, day, night } = isBusy ? besides : doing;
  const lots = {
    doing: [...always, ...(meeting.dark ? night : day)].map((line) => (isBusy ? capitalised(line) : line)),
    reaction: REACTION_LOTS.flatMap((band) => (meeting.foes ? threat : harmless)[band] ?? []),
  };
  return (['doing', 'reaction'] as const)
    .filter((part) => part !== meeting.settled)
    .map((part) => ({
      label: part === 'reaction' ? 'Reaction' : isBusy ? 'Up close' : 'Doing',
      value: drawn(lots[part], chanceFor(`${seed}/${part}`), rerolls),
    }));
}

/** For the GM alone. There are none for a hazard or a find. */
export function meetingFacts(turn: Pick<OpenTurn, 'id' | 'stepIns'>, scene: Scene): Fact[] {
  const key = sceneKey(scene);
  return scene.meeting ? factsOf(scene.meeting, `${turn.id}/${key}`, turn.stepIns.rerolls?.[key] ?? 0) : [];
}
