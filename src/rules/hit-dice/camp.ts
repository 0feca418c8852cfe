import { hitsIn } from '../../dice/dice';
import { adjust, ask, healthOf, mark, type Procedure, travellers } from '../../engine';
import { aided, askAhead, dieFor, eaters, eatRations, resupply, sate } from '../../engine/mechanics';
import { isInTown, learn, nightfall } from '../../engine/travel';
import { diceIf, makeRolls, type Roll, type Rolled, rollOf, type Task } from './checks';
import { ableHeroes, CONDITIONS, energyLost, heroesOf, isWithParty } from './conditions';
import { CRAFT, HEAL, RECOVERY } from './duties';
import { checkForEvent } from './events';
import { drain, meetFeatures } from './features';
import { type Group, type Hero, MOVING_TURNS, SUB_HEXES, SUPPLIES, TURNS_IN_A_DAY } from './fields';
import { playScene } from './scenes';
import { tell } from './sentences';
import { patientsAmong, type Shift, shiftsOf } from './shifts';
import { offerSideTrek } from './side-treks';
import { dutiesOf, type Here, type March, survey } from './today';

/** H38 */
const RESTS_NEEDED = 2;
/** A hero's turns of Rest today. */
const RESTS = mark<number>('public', 'rests', 0);
/** h23: the extra turns of earlier days that a hero has yet to sleep off. */
export const WEARINESS = mark<number>('public', 'weariness', 0);

type Watch = Shift & Record<'recoveries' | 'healings' | 'craftings', Roll[]>;

/** h30: each camp turn with its own checks, as far as the players can foresee them. */
function watchesOf(march: March, { terrain }: Here, first: number, end: number): Watch[] {
  return shiftsOf(march, first, end).map((shift) => {
    const rolls = (heroes: Hero[], task: Task): Roll[] =>
      heroes.map((hero) =>
        rollOf(march, hero, terrain, {
          ...task,
          id: shift.part === MOVING_TURNS ? task.group : `${task.group}-${shift.part}`,
          label: `${task.label}, turn ${shift.part + 1}`,
        }),
      );
    const recoveries = rolls(patientsAmong(march, shift.rest), RECOVERY);
    const healings = recoveries.length > 0 ? rolls(shift.healer, HEAL) : [];
    return { ...shift, recoveries, healings, craftings: rolls(shift.crafting, CRAFT) };
  });
}

const rollsIn = (watches: Watch[]): Roll[] =>
  watches.flatMap(({ recoveries, healings, craftings }) => [...recoveries, ...healings, ...craftings]);

export function campRolls(march: March, here: Here, first: number, end: number): Roll[] {
  return rollsIn(watchesOf(march, here, first, end));
}

function* craft(march: March, rolls: Roll[]): Procedure {
  for (const { character, total } of yield* makeRolls(march, rolls)) {
    adjust(healthOf(march.journey, character.id).tracks, 'crafted', total);
    yield tell('crafted', { who: character, hits: total });
  }
}

/** H15, h34: a blessing that nobody has noticed is left out wherever it could change nothing. */
function* withBlessing(march: March, { details, drawn }: Here, roll: Roll): Procedure<Roll> {
  if (!details.blessed) return roll;
  const blessing = diceIf(true, march, 'blessed', 'Blessed land');
  if (drawn.features?.includes('blessed')) return aided(roll, blessing);
  const die = dieFor(roll);
  const suffices = hitsIn(die.dice, yield* ask(die)) >= energyLost(march, roll.character);
  return suffices ? roll : { ...roll, modifiers: [...roll.modifiers, ...blessing] };
}

/** H35: an Energy for each Hit. Each Healer tends one of the most drained. */
function* recover(march: March, here: Here, recoveries: Roll[], healings: Roll[] = []): Procedure {
  const needed = recoveries.filter(({ character }) => energyLost(march, character) > 0);
  if (needed.length === 0 || here.details.cursed) return;
  const healers: Rolled[] = yield* makeRolls(march, healings);
  for (const [index, roll] of needed.entries()) {
    const care = healers
      .filter((_, healer) => healer % needed.length === index)
      .map(({ character, total }) => ({ label: `${character.name}’s care`, amount: total }));
    const tended = yield* withBlessing(march, here, aided(roll, care));
    for (const { character: who, total: hits } of yield* makeRolls(march, [tended])) {
      yield tell('recovered', { who, hits, lost: energyLost(march, who) });
      adjust(healthOf(march.journey, who.id).tracks, 'drained', -hits);
    }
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
  const watches = watchesOf(march, yield* survey(march), first, end);
  yield* askAhead(rollsIn(watches));
  for (const { part, guard, rest, recoveries, healings, craftings } of watches) {
    const stillAble = ({ character }: Roll): boolean => ableHeroes(march).includes(character);
    const watch = { dark: part >= MOVING_TURNS, guards: guard };
    march.disturbed = false;
    if (part === first) yield* meetFeatures(march, watch);
    const here = yield* survey(march);
    yield* checkForEvent(march, here, { ...watch, id: `camp-${part}`, when: `Camp, March Turn ${part + 1}` });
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
  yield* askAhead(campRolls(march, yield* survey(march), first, TURNS_IN_A_DAY));
  yield* nightfall(march, (scene, staging) => playScene(march, scene, staging));
  const inTown = isInTown(march, (yield* survey(march)).place, SUB_HEXES);
  yield* eat(march, inTown);
  yield* camp(march, first, TURNS_IN_A_DAY);
  const { cursed, curseDrains } = (yield* survey(march)).details;
  if (cursed && curseDrains) {
    learn(march, 'seen', { features: ['cursed'] });
    for (const hero of heroesOf(march))
      yield* drain(march, hero, march.numbers.thresholds.curse.value, 'The curse');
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
