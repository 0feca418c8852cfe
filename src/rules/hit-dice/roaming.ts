import { adjust, choose, count, type Procedure, throwDie, toggle } from '../../engine';
import { failures, passers } from '../../engine/mechanics';
import { discover } from '../../engine/travel';
import { stillHidden } from '../../world/chart';
import { makeRolls, type Rolled } from './checks';
import { DONE } from './duties';
import { playScene } from './scenes';
import { tell } from './sentences';
import { dutiesOf, type Here, type March, plentyOf } from './today';

/** H30: what a pass with so many spare Hits brings in. */
export function haulOf({ numbers }: March, work: 'hunt' | 'gather', spareHits: number): number {
  return numbers.yields[work].pass + numbers.yields[work].spare * spareHits;
}

function* bringIn(march: March, work: 'hunt' | 'gather', { character, passed, margin }: Rolled): Procedure {
  const supply = work === 'hunt' ? 'rations' : march.orders.gatherFor;
  const amount = passed ? haulOf(march, work, margin) : 0;
  adjust(march.journey.supplies, supply, amount);
  if (amount > 0) count(march, 'foraged');
  yield tell('broughtIn', { who: character, supply, amount });
}

/** H25, H30, H22 */
function* hunt(march: March, here: Here): Procedure {
  const hunts = dutiesOf(march, here, 'hunter');
  if (hunts.length === 0) return;
  const [memory, day] = [march.journey.memory.secret, march.journey.day];
  if (memory['done game'] !== day) {
    const { on } = plentyOf(march, here);
    const read = (thrown: number): string => (thrown <= on ? 'yes' : 'no');
    if ((yield* throwDie({ id: 'game', label: 'Is there game', rule: 'H30' }, 6, read)) <= on)
      memory.gameOn = day;
    memory['done game'] = day;
  }
  const risky =
    memory.gameOn !== day &&
    (yield* choose(toggle('risky-hunt', 'No game: offer a risky hunt', false, 'Any miss brings an event.')));
  for (const { character } of hunts) DONE.hunt.set(march, character.id, day);
  if (memory.gameOn !== day && !risky) {
    for (const { character } of hunts) yield tell('noGame', { who: character });
    return;
  }
  for (const result of yield* makeRolls(march, hunts)) {
    yield* bringIn(march, 'hunt', result);
    if (!result.passed && (result.total === 0 || risky))
      march.omen = { kind: 'hunted', who: result.character };
  }
}

/** H30, H16, H22 */
function* forage(march: March, here: Here): Procedure {
  const { wild } = here.details;
  for (const result of yield* makeRolls(march, dutiesOf(march, here, 'gatherer'))) {
    const { character: who, total, passed } = result;
    DONE.gather.set(march, who.id, march.journey.day);
    yield* bringIn(march, 'gather', result);
    if (!passed && wild) march.omen = { kind: 'predator', who };
    else if (!passed && total === 0) march.omen ??= { kind: 'trouble', who };
  }
}

/** H22: in Wild land a Scout who misses meets a predator, threat ahead or not. */
function* rangeAhead(march: March, here: Here): Procedure {
  const [who] = failures(yield* makeRolls(march, here.details.wild ? dutiesOf(march, here, 'scout') : []));
  if (who) march.omen = { kind: 'predator', who };
}

/** H30, H15 */
function* explore(march: March, here: Here): Procedure {
  if (passers(yield* makeRolls(march, dutiesOf(march, here, 'explorer'))).length === 0) return;
  const { learnt } = here.place;
  if (learnt?.explored && stillHidden(here.place, learnt).length === 0) return;
  const called = march.orders.activity === 'march' ? 'tile that the party set out from' : 'tile';
  const scene = yield* discover(march, here.place, called);
  if (scene) yield* playScene(march, scene);
}

/** The work of those who leave the column, on the march or in a search (h29). */
export function* roam(march: March, here: Here): Procedure {
  for (const work of [hunt, forage, rangeAhead, explore]) yield* work(march, here);
}
