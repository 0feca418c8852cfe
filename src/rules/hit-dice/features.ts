import type { Procedure } from '../../engine';
import { adjust, choose, count, counted, healthOf, mark, namesOf, throwDie, toggle } from '../../engine';
import { failures, passers, resultFact } from '../../engine/mechanics';
import { learn } from '../../engine/travel';
import { directionName, DIRECTIONS, hexToKey } from '../../hex/hex';
import { makeRolls, type Rolled, rollOf, type Task } from './checks';
import { ableHeroes, CONDITIONS, heroesOf } from './conditions';
import { type Moment, playEvent } from './events';
import type { Feature, Hero, Rank } from './fields';
import { FEATURES, featuresIn, RANKS, SUB_HEXES, USUAL_DR } from './fields';
import { playScene, reportTrek } from './scenes';
import { tell } from './sentences';
import type { Here, March } from './today';
import { displace, exitsOf, guidesOf, holders, orLeader, rollsFor, survey, takeStep } from './today';

export interface Visit {
  march: March;
  here: Here;
  id: string;
  feature: Feature;
  dr: number;
  /** What the feature's own dice made of it. */
  about?: string;
  /** In camp: the turn in which it acts. */
  watch?: Pick<Moment, 'dark' | 'guards'>;
}

function taskOf({ id, dr }: Visit, rank: Rank, rule: string): Task {
  const group = rank === 'vitality' ? 'endure' : 'feature';
  return { id: `${id}/${rank}`, group, label: RANKS[rank], rank, rule, dr };
}

function forTheParty(visit: Visit, heroes: Hero[], rank: Rank, rule: string): Procedure<Rolled[]> {
  return makeRolls(visit.march, rollsFor(visit.march, heroes, visit.here, taskOf(visit, rank, rule)));
}

/** Each hero's own check, made without anyone's help. */
function eachRolls(visit: Visit, rank: Rank, rule: string): Procedure<Rolled[]> {
  const { march, here } = visit;
  const task = { ...taskOf(visit, rank, rule), id: `${visit.id}/each-${rank}` };
  const rolls = ableHeroes(march).map((hero) => rollOf(march, hero, here.terrain, task));
  return makeRolls(march, rolls);
}

function reveal({ march, feature }: Visit): void {
  learn(march, 'seen', { features: [feature] });
}

/** Gives whether the GM lets the feature act. */
export function* announce(visit: Visit, text: string, effect: string, leadsOn?: string): Procedure<boolean> {
  const { id, about, march, feature } = visit;
  const facts = [{ label: 'Effect', value: effect }];
  const title = ['rift', 'portal'].includes(feature) ? `A ${FEATURES[feature]}` : `${FEATURES[feature]} land`;
  const scene = { id, about, title, when: 'Close by', text, facts };
  const played = (yield* playScene(march, scene, { dismissible: true, leadsOn })) === 'played';
  if (played) reveal(visit);
  return played;
}

const CALL = 'Call for the check';

/** H17, h31 */
function* hostile(visit: Visit): Procedure {
  const { march, here, id, dr, watch } = visit;
  const unopposed = ableHeroes(march).length === 0;
  const effect = unopposed
    ? 'The party meets them.'
    : `The Leader’s Battle against DR ${dr}, or the party meets them.`;
  const text = 'Someone holds this land, and does not want visitors.';
  if (!(yield* announce(visit, text, effect, unopposed ? 'Continue' : CALL))) return;
  const moment = { id: `${id}/inhabitants`, when: 'Close by', dark: false, ...watch };
  if (unopposed) yield* playEvent(march, here, moment, { kind: 'unopposed' });
  for (const { character: who, passed } of yield* forTheParty(visit, orLeader(march), 'battle', 'H17'))
    if (passed) yield tell('keptClear', { who });
    else yield* playEvent(march, here, moment, { kind: 'inhabitants', who });
}

/** H18 */
function* tainted(visit: Visit): Procedure {
  const { march, dr } = visit;
  const effect = `The Leader’s Awe against DR ${dr}; on a miss, everyone’s.`;
  if (!(yield* announce(visit, 'Something is wrong here, and everyone feels it.', effect, CALL))) return;
  const [who] = passers(yield* forTheParty(visit, orLeader(march), 'awe', 'H18'));
  if (who) {
    yield tell('keptSpirits', { who });
    return;
  }
  const shaken = failures(yield* eachRolls(visit, 'awe', 'H18'));
  for (const { id } of shaken) adjust(healthOf(march.journey, id).tracks, 'morale', 1);
  yield tell('shaken', { shaken });
}

/** H19, h21 */
function* dangerous(visit: Visit): Procedure {
  const { march, id, dr } = visit;
  const scouts = holders(march, 'scout');
  const effect = `${scouts.length > 0 ? 'The Scouts’' : 'The Leader’s'} Perception against DR ${dr}; on a miss, everyone’s.`;
  if (!(yield* announce(visit, 'The ground here is full of ways to get hurt.', effect, CALL))) return;
  if (passers(yield* forTheParty(visit, orLeader(march, scouts), 'perception', 'H19')).length > 0) {
    yield tell('steeredClear');
    return;
  }
  const results = yield* eachRolls(visit, 'perception', 'H19');
  const caught = failures(results);
  if (caught.length === 0) yield tell('sawDanger');
  else
    yield* playScene(march, {
      id: `${id}/harm`,
      about: caught.map((hero) => hero.id).join(),
      title: 'The danger strikes',
      when: 'Close by',
      text: `It catches ${namesOf(caught)}.`,
      notes: 'You set the harm.',
      facts: results.map((result) => resultFact(result)),
    });
}

export function* drain(march: March, losses: { who: Hero; amount: number }[], cause: string): Procedure {
  for (const { who, amount } of losses) adjust(healthOf(march.journey, who.id).tracks, 'drained', amount);
  if (losses.length > 0) yield tell('drained', { losses, cause });
}

export function drainByShortfall(march: March, results: Rolled[], cause: string): Procedure {
  const losses = results.flatMap(({ character: who, passed, margin }) =>
    passed ? [] : { who, amount: -margin },
  );
  return drain(march, losses, cause);
}

/** H20, h20 */
function* difficult(visit: Visit): Procedure {
  const { march, dr } = visit;
  const effect = `The Guide’s Perception against DR ${dr} shifts the DR of everyone’s Vitality.`;
  if (!(yield* announce(visit, 'Every mile here has to be fought for.', effect, 'Call for the checks')))
    return;
  for (const { margin } of yield* forTheParty(visit, guidesOf(march), 'perception', 'H20')) {
    const results = yield* eachRolls({ ...visit, dr: Math.max(0, dr - margin) }, 'vitality', 'H20');
    yield* drainByShortfall(march, results, 'The hard going');
  }
}

/** H21, h35 */
function* rift(visit: Visit): Procedure {
  const { march, here, id } = visit;
  const { riftOpens, riftMiles } = march.numbers.thresholds;
  const die = (name: string, label: string, sides = 6): Procedure<number> =>
    throwDie({ id: `${id}/${name}`, label, rule: 'H21' }, sides);
  if ((yield* die('opens', `A rift opens on ${riftOpens.value} or less`)) > riftOpens.value) return;
  const direction = DIRECTIONS[(yield* die('way', 'Which way')) - 1] ?? 0;
  const farthest = Math.floor((riftMiles.value * SUB_HEXES) / march.hexMiles);
  const steps = farthest > 1 ? yield* die('far', 'How many sub-hexes', farthest) : 1;
  const away: Hero[] = [];
  for (const hero of here.details.riftStorm ? heroesOf(march) : [])
    if (yield* choose(toggle(`${id}/away/${hero.id}`, `The storm carries ${hero.name} away`, false)))
      away.push(hero);
  const text = here.details.riftStorm
    ? 'Rifts open and close on every side, faster than anyone can run.'
    : 'The air tears open, and the land slides sideways.';
  const effect = `The party is thrown up to ${counted(steps, 'sub-hex', 'sub-hexes')} ${directionName(direction, march)}.`;
  if (!(yield* announce({ ...visit, about: `${direction}:${steps}` }, text, effect))) return;
  if (march.trek.ways.length > 0) yield* reportTrek(march);
  for (let step = 0; step < steps && (yield* exitsOf(march)).includes(direction); step++)
    yield* takeStep(march, direction);
  displace(march);
  yield tell('thrown', { direction, pointy: march.pointy });
  for (const hero of away) CONDITIONS.give(healthOf(march.journey, hero.id), 'scattered');
  if (away.length > 0) yield tell('scattered', { away });
}

/** H15, h34 */
function* blessed(visit: Visit): Procedure {
  const { march } = visit;
  const sensing = ableHeroes(march).filter(
    ({ stats }) => stats.sense >= march.numbers.thresholds.sense.value,
  );
  if (sensing.length > 0) reveal(visit);
  yield sensing.length > 0 ? tell('sensed', { sensing }) : tell('unnoticed', 'blessed');
}

const HAZARDS = { hostile, tainted, dangerous, difficult, rift };

function* act(visit: Visit): Procedure {
  const { feature, march } = visit;
  if (feature === 'blessed') yield* blessed(visit);
  else if (feature === 'cursed' || feature === 'portal') yield tell('unnoticed', feature);
  else if (feature === 'ancient' || feature === 'spire' || feature === 'siphon' || feature === 'wild') {
    reveal(visit);
    yield tell('noticed', feature);
  } else if (ableHeroes(march).length > 0 || feature === 'hostile' || feature === 'rift') {
    count(march, 'hazards');
    yield* HAZARDS[feature](visit);
  }
}

/** The day on which a tile's features last acted; and its Difficult going, which waits for the party to move. */
const MET = mark<number>('secret', 'met', 0);
const TOILED = mark<number>('secret', 'toiled', 0);

export function visitOf(march: March, here: Here, feature: Feature): Visit {
  const id = `met ${hexToKey(march.journey.position)}/${feature}`;
  return { march, here, feature, id, dr: here.details.featureDr ?? USUAL_DR };
}

/** h21, h33: each feature acts once for each tile each day, on a party that moves or stays. */
export function* meetFeatures(march: March, watch?: Visit['watch']): Procedure {
  const { journey } = march;
  const [key, here] = [hexToKey(journey.position), yield* survey(march)];
  const isDue = (feature: Feature): boolean =>
    feature === 'difficult'
      ? !march.inCamp && TOILED.of(march, key) !== journey.day
      : MET.of(march, key) !== journey.day;
  for (const feature of featuresIn(here.details).filter(isDue)) {
    if (key !== hexToKey(journey.position)) return;
    (feature === 'difficult' ? TOILED : MET).set(march, key, journey.day);
    yield* act({ ...visitOf(march, here, feature), watch });
  }
}
