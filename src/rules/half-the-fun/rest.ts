import { adjust, type Health, healthOf, people, type Procedure, travellers } from '../../engine';
import { isDown } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import { getUp, has, wearOff } from './conditions';
import { isAbed, runDiseases } from './disease';
import { tell } from './sentences';
import type { Day, Roll } from './today';

const HOURS_OF_SLEEP = 8;

function isMending(health: Health | undefined): boolean {
  return !!health?.tracks.nonlethal && !has(health, 'starving', 'parched');
}

/** With a disease that has shown itself, and so may have damaged an ability. */
function isSick(health: Health | undefined): boolean {
  return !!health?.conditions.some(({ kind, secret }) => kind === 'diseased' && !secret);
}

/** P23, p23, p46: healing is reported, and HP stay on the players' own sheets. A blessing and bed rest each double it. */
export function* rest(day: Day, camp: Spot, blessing: Roll | null): Procedure {
  const chaplain = blessing?.passed ? blessing.character : null;
  const sleepers = people(day.party).map((who) => ({
    who,
    doses: (chaplain ? 2 : 1) * (isAbed(day, camp, who) ? 2 : 1),
    hurt: isMending(day.journey.health[who.id]),
    ailing: isDown(day, who) || isSick(day.journey.health[who.id]),
  }));
  if (sleepers.length > 0) yield tell('healed', { chaplain, sleepers });
  for (const who of travellers(day.party)) {
    const health = healthOf(day.journey, who.id);
    if (isMending(health)) adjust(health.tracks, 'nonlethal', -HOURS_OF_SLEEP * who.stats.level);
    if (health.conditions.length === 0) continue;
    yield* runDiseases(day, camp, who, !!chaplain);
    yield* getUp(day, who);
  }
  // Time passes for those who are away, too.
  for (const who of day.party.characters)
    if (day.journey.health[who.id]?.conditions.length) yield* wearOff(day, who);
}
