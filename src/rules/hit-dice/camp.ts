import { hitsIn } from '../../dice/dice';
import { adjust, ask, healthOf, mark, type Modifier, type Procedure, travellers } from '../../engine';
import { aided, askAhead, dieFor, eaters, eatRations, resupply, sate } from '../../engine/mechanics';
import { isInTown, learn, nightfall } from '../../engine/travel';
import { diceIf, type Roll } from './checks';
import { ableHeroes, CONDITIONS, energyLost, heroesOf, isWithParty } from './conditions';
import { checkForEvent } from './events';
import { drain, meetFeatures } from './features';
import { type Group, MOVING_TURNS, SUB_HEXES, SUPPLIES, TURNS_IN_A_DAY } from './fields';
import { hourOf } from './hours';
import { playScene } from './scenes';
import { tell } from './sentences';
import { offerSideTrek } from './side-treks';
import { dutiesOf, type Here, type March, survey } from './today';
import { type CampRoll, hitsOf, rollsIn, toThrowIn, useUpKept, watchesOf } from './watches';

/** H38 */
const RESTS_NEEDED = 2;
/** A hero's turns of Rest today. */
const RESTS = mark<number>('public', 'rests', 0);
/** h23: the extra turns of earlier days that a hero has yet to sleep off. */
export const WEARINESS = mark<number>('public', 'weariness', 0);

function* craft(march: March, rolls: CampRoll[]): Procedure {
  for (const roll of rolls) {
    const hits = yield* hitsOf(march, roll);
    adjust(healthOf(march.journey, roll.character.id).tracks, 'crafted', hits);
    yield tell('crafted', { who: roll.character, hits });
  }
}

/** H15, h34: a blessing that nobody has noticed is left out wherever it could change nothing. */
function* withBlessing(march: March, { details, drawn }: Here, roll: CampRoll): Procedure<CampRoll> {
  if (!details.blessed) return roll;
  const blessing = diceIf(true, march, 'blessed', 'Blessed land');
  if (drawn.features?.includes('blessed')) return aided(roll, blessing);
  // Added to Hits that the player already knows, it would give itself away.
  if (roll.kept !== undefined) return roll;
  const die = dieFor(roll);
  const suffices = hitsIn(die.dice, yield* ask(die)) >= energyLost(march, roll.character);
  return suffices ? roll : { ...roll, modifiers: [...roll.modifiers, ...blessing] };
}

/** H35: an Energy for each Hit. Each Healer tends one of the most drained. */
function* recover(march: March, here: Here, recoveries: CampRoll[], healings: CampRoll[] = []): Procedure {
  const needed = recoveries.filter(({ character }) => energyLost(march, character) > 0);
  if (needed.length === 0 || here.details.cursed) return;
  const cares: Modifier[] = [];
  for (const roll of healings)
    cares.push({ label: `${roll.character.name}’s care`, amount: yield* hitsOf(march, roll) });
  for (const [index, roll] of needed.entries()) {
    const [who, care] = [roll.character, cares.filter((_, healer) => healer % needed.length === index)];
    const hits = yield* hitsOf(march, yield* withBlessing(march, here, aided(roll, care)));
    yield tell('recovered', { who, hits, lost: energyLost(march, who) });
    adjust(healthOf(march.journey, who.id).tracks, 'drained', -hits);
  }
}

/** H15: the party learns of a curse when its rest does no good. */
function* noticeCurse(march: March, { details }: Here, rolls: Roll[]): Procedure {
  if (!details.cursed || !rolls.some(({ group }) => group === 'recover')) return;
  learn(march, 'seen', { features: ['cursed'] });
  yield tell('noRecovery');
}

/** H35: those with nothing to do aboard. */
export function* idleAboard(march: March, here: Here): Procedure {
  const duties = dutiesOf(march, here, 'rest', 'passenger');
  const at = (work: Group): Roll[] => duties.filter(({ group }) => group === work);
  yield* craft(march, at('craft'));
  yield* recover(march, here, at('recover'));
  yield* noticeCurse(march, here, duties);
}

/** The camp turns from `first` until `end`. A threat spoils that turn's Recovery. */
export function* camp(march: March, first: number, end: number): Procedure {
  march.inCamp = true;
  const watches = watchesOf(march, (yield* survey(march)).terrain, first, end);
  yield* askAhead(toThrowIn(watches));
  useUpKept(march, watches);
  for (const { part, guard, rest, recoveries, healings, craftings } of watches) {
    const stillAble = ({ character }: Roll): boolean => ableHeroes(march).includes(character);
    const watch = { dark: part >= MOVING_TURNS, guards: guard };
    march.disturbed = false;
    if (part === first) yield* meetFeatures(march, watch);
    const here = yield* survey(march);
    yield* checkForEvent(march, here, {
      ...watch,
      id: `camp-${part}`,
      when: `${hourOf(part, watch.dark)}, in camp`,
    });
    for (const { id } of rest) RESTS.set(march, id, RESTS.of(march, id) + 1);
    yield* craft(march, craftings.filter(stillAble));
    const present = recoveries.filter(({ character }) => isWithParty(march, character));
    if (!march.disturbed) yield* recover(march, here, present, healings.filter(stillAble));
  }
  yield* noticeCurse(march, yield* survey(march), rollsIn(watches));
}

function* eat(march: March, inTown: boolean): Procedure {
  if (inTown) yield* resupply(march, SUPPLIES.slice(0, 1));
  const mouths = eaters(march, march.orders).filter((hero) => isWithParty(march, hero));
  const unfed = inTown ? [] : yield* eatRations(march, mouths, 'daysUnfed');
  sate(march, unfed, 'daysUnfed');
  for (const { id } of unfed) adjust(healthOf(march.journey, id).tracks, 'daysUnfed', 1);
  if (unfed.length > 0) yield tell('unfed', { unfed });
}

/** h23, h24: two turns of Rest clear a hero's extra turns. A day without them counts as at least one. */
function* wake(march: March): Procedure {
  const tired = heroesOf(march).filter(({ id }) => RESTS.of(march, id) < RESTS_NEEDED);
  const extra = Math.max(1, march.journey.memory.public.extraTurns);
  for (const hero of travellers(march.party)) {
    WEARINESS.set(march, hero.id, tired.includes(hero) ? WEARINESS.of(march, hero.id) + extra : 0);
    RESTS.set(march, hero.id, 0);
    yield* CONDITIONS.wearOff(march, hero);
  }
  if (tired.length > 0) yield tell('unrested', { tired });
}

/** The rest of the day, from March Turn `first` (counting from 0) until dawn. */
export function* passNight(march: March, first: number): Procedure {
  const { journey } = march;
  march.inCamp = true;
  // Asked for first, so that a pause for a scene tells the players nothing.
  yield* askAhead(toThrowIn(watchesOf(march, (yield* survey(march)).terrain, first, TURNS_IN_A_DAY)));
  yield* nightfall(march, (scene, staging) => playScene(march, scene, staging));
  const inTown = isInTown(march, (yield* survey(march)).place, SUB_HEXES);
  yield* eat(march, inTown);
  yield* camp(march, first, TURNS_IN_A_DAY);
  const { cursed, curseDrains } = (yield* survey(march)).details;
  if (cursed && curseDrains) {
    learn(march, 'seen', { features: ['cursed'] });
    const losses = heroesOf(march).map((who) => ({ who, amount: march.numbers.thresholds.curse.value }));
    yield* drain(march, losses, 'The curse');
  }
  journey.memory.secret.daysOut = inTown ? 0 : journey.memory.secret.daysOut + 1;
  yield* offerSideTrek(march);
  yield* wake(march);
  journey.supplies.favors = 0; // h5
  const leader = march.leader?.id ?? '';
  Object.assign(journey.memory.public, { leader, extraTurns: 0, halts: 0, nightFrom: 0 });
  journey.day++;
  journey.part = 0;
}
