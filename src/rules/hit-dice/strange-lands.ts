import { toggle } from '../../engine/fields';
import { adjust, healthOf } from '../../engine/journey';
import { type Character, people } from '../../engine/party';
import { openExits } from '../../engine/passage';
import { count } from '../../engine/turn';
import { choose, look, note, type Procedure, secretNote, throwDie } from '../../engine/steps';
import { learn } from '../../engine/whereabouts';
import { counted, namesOf } from '../../engine/words';
import { bearing, type Direction, directionName, hexToKey, neighbour, shift } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import { isWater } from '../../world/land';
import { type Attempt, makeCheck, makeChecks, type Result } from './checks';
import { isAfloat } from './duties';
import { playEvent } from './events';
import { drOf, type Feature, FEATURES, featuresOf } from './features';
import { type Rank, RANKS, SUB_HEXES } from './fields';
import { takeStep } from './movement';
import { helpFor, type Here, holders, lookAround, type March, playScene, resultFact, survey } from './today';

interface Visit {
  march: March;
  here: Here;
  id: string;
  feature: Feature;
  /** What the feature's own dice made of it. */
  about?: string;
}

const HIGH_SENSE = 5;
const HAZARDS: readonly Feature[] = ['hostile', 'tainted', 'dangerous', 'difficult', 'rift'];

function attempt(
  { march, here, id }: Visit,
  character: Character,
  rank: Rank,
  rule: string,
  dr = drOf(here.place, 'featureDr'),
): Attempt {
  return {
    id: `${id}/${rank}`,
    group: rank === 'vitality' ? 'endure' : 'feature',
    label: RANKS[rank],
    rank,
    rule,
    character,
    terrain: here.terrain,
    dr,
    help: helpFor(march, character),
  };
}

/** Each hero's own check, made without anyone's help. */
function eachRolls(visit: Visit, rank: Rank, rule: string, dr?: number): Procedure<Result[]> {
  const attempts = people(visit.march.party).map((hero) => ({
    ...attempt(visit, hero, rank, rule, dr),
    id: `${visit.id}/each-${rank}`,
    help: [],
  }));
  return makeChecks(visit.march, attempts);
}

function reveal({ march, feature }: Visit): void {
  learn(march, 'seen', { features: [feature] });
}

/** Gives whether the GM lets the feature act. */
function* announce(visit: Visit, text: string, effect: string, leadsOn?: string): Procedure<boolean> {
  const scene = {
    id: visit.id,
    about: visit.about,
    title: `${FEATURES[visit.feature]} land`,
    when: 'In this tile',
    text,
    facts: [{ label: 'Effect', value: effect }],
  };
  const played = (yield* playScene(visit.march, scene, { dismissible: true, leadsOn })) === 'played';
  if (played) reveal(visit);
  return played;
}

const drText = ({ here }: Visit): string => `DR ${drOf(here.place, 'featureDr')}`;
const failed = (results: Result[]): Character[] =>
  results.filter(({ passed }) => !passed).map(({ character }) => character);

/** H17 */
function* hostile(visit: Visit): Procedure {
  const { march, here, id } = visit;
  if (
    !(yield* announce(
      visit,
      'Someone holds this land, and does not want visitors.',
      `The Leader’s Battle against ${drText(visit)}, or the party meets them.`,
      'Call for the check',
    ))
  )
    return;
  if ((yield* makeCheck(march, attempt(visit, march.leader, 'battle', 'H17'))).passed)
    return yield* note('travel', `${march.leader.name} kept the party clear of the inhabitants.`);
  yield* playEvent(
    march,
    here,
    { id: `${id}/inhabitants`, when: 'The inhabitants', dark: false },
    'The Leader’s Battle failed',
  );
}

/** H18 */
function* tainted(visit: Visit): Procedure {
  const { march } = visit;
  if (
    !(yield* announce(
      visit,
      'Something is wrong here, and everyone feels it.',
      `The Leader’s Awe against ${drText(visit)}; on a miss, everyone’s.`,
      'Call for the check',
    ))
  )
    return;
  if ((yield* makeCheck(march, attempt(visit, march.leader, 'awe', 'H18'))).passed)
    return yield* note('health', `${march.leader.name} kept the party’s spirits up.`);
  const shaken = failed(yield* eachRolls(visit, 'awe', 'H18'));
  for (const { id } of shaken) adjust(healthOf(march.journey, id).tracks, 'morale', 1);
  yield* note(
    'health',
    shaken.length > 0 ? `A Morale Wound for ${namesOf(shaken)}.` : 'Everyone’s nerve holds.',
    { matters: shaken.length > 0 },
  );
}

/** H19, h21 */
function* dangerous(visit: Visit): Procedure {
  const { march, id } = visit;
  const scouts = holders(march, 'scout');
  if (
    !(yield* announce(
      visit,
      'The ground here is full of ways to get hurt.',
      `${scouts.length > 0 ? 'The Scouts’' : 'The Leader’s'} Perception against ${drText(visit)}; on a miss, everyone’s.`,
      'Call for the check',
    ))
  )
    return;
  const steering = yield* makeChecks(
    march,
    (scouts.length > 0 ? scouts : [march.leader]).map((hero) => attempt(visit, hero, 'perception', 'H19')),
  );
  if (steering.some(({ passed }) => passed))
    return yield* note('travel', 'The party was steered clear of the danger.');
  const results = yield* eachRolls(visit, 'perception', 'H19');
  if (failed(results).length === 0) return yield* note('health', 'Everyone saw the danger in time.');
  const facts = results.map((result) => resultFact(result, 'Perception'));
  yield* playScene(march, {
    id: `${id}/harm`,
    about: failed(results)
      .map((hero) => hero.id)
      .join(),
    title: 'The danger strikes',
    when: 'In this tile',
    text: `It catches ${namesOf(failed(results))}.`,
    notes: 'You set the harm.',
    facts,
  });
}

export function* drain(march: March, results: Result[], cause: string): Procedure {
  for (const { character, margin } of results.filter(({ passed }) => !passed)) {
    adjust(healthOf(march.journey, character.id).tracks, 'drained', -margin);
    yield* note('health', `${cause} costs ${character.name} ${-margin} Energy.`, { matters: true });
  }
}

/** H20, h20 */
function* difficult(visit: Visit): Procedure {
  const { march, here } = visit;
  if (
    !(yield* announce(
      visit,
      'Every mile here has to be fought for.',
      `The Guide’s Perception against ${drText(visit)} shifts the DR of everyone’s Vitality.`,
      'Call for the checks',
    ))
  )
    return;
  const [guide = march.leader] = holders(march, isAfloat(march) ? 'navigator' : 'guide');
  const { margin } = yield* makeCheck(march, attempt(visit, guide, 'perception', 'H20'));
  yield* drain(
    march,
    yield* eachRolls(visit, 'vitality', 'H20', Math.max(0, drOf(here.place, 'featureDr') - margin)),
    'The hard going',
  );
}

/** H21: on a d6 of 1 or 2 it throws the party 1d6 sub-hexes. */
function* rift(visit: Visit): Procedure {
  const { march, id } = visit;
  const die = (name: string, label: string): Procedure<number> =>
    throwDie({ id: `${id}/${name}`, label, rule: 'H21' }, 6);
  if ((yield* die('opens', 'A rift opens on 1 or 2')) > 2) return;
  const [direction, steps] = [
    ((yield* die('way', 'Which way')) - 1) as Direction,
    yield* die('far', 'How many sub-hexes'),
  ];
  if (
    !(yield* announce(
      { ...visit, about: `${direction}:${steps}` },
      'The air tears open, and the land slides sideways.',
      `The party is thrown up to ${counted(steps, 'sub-hex', 'sub-hexes')} ${directionName(direction, march)}.`,
    ))
  )
    return;
  for (
    let step = 0;
    step < steps && (yield* openExits(march, march.orders, SUB_HEXES)).includes(direction);
    step++
  )
    yield* takeStep(march, direction);
  march.halted = true;
  yield* note('travel', `A rift threw the party ${directionName(direction, march)}.`, { matters: true });
}

/** H21 */
function* portal(visit: Visit): Procedure {
  const { march, here, id } = visit;
  const { journey } = march;
  const { portalTiles = 0, portalHeading = 0 } = here.place.details;
  const exit = shift(
    journey.position,
    scale(neighbour(CENTRE, portalHeading as Direction), Number(portalTiles)),
  );
  const beyond = portalTiles ? yield* look(exit) : null;
  const works = !!beyond && !isWater(beyond.terrain);
  const through = works && (yield* choose(toggle(`${id}/through`, 'The party steps through', false)));
  const played = yield* announce(
    visit,
    'An arch stands alone, and the view through it is of somewhere else.',
    works ? `It leads ${bearing(journey.position, exit, march)}.` : 'It is broken.',
  );
  if (!played || !through) return;
  Object.assign(journey, { position: exit, believed: exit, within: CENTRE, believedWithin: CENTRE });
  journey.memory.secret[`met ${hexToKey(exit)}`] = journey.day;
  learn(march, 'visited');
  lookAround(march, beyond.terrain);
  march.halted = true;
  yield* note('travel', 'The party stepped through the portal.', { matters: true });
}

/** A feature that changes other checks, and is plain to see. */
function noticed(text: string): (visit: Visit) => Procedure {
  return function* (visit) {
    reveal(visit);
    yield* note('found', text);
  };
}

const ACTS: Record<Feature, (visit: Visit) => Procedure> = {
  hostile,
  tainted,
  dangerous,
  difficult,
  rift,
  portal,
  ancient: noticed('Ancient land: old works lie everywhere, and strong things lair in them.'),
  spire: noticed('A Mana Spire: spells cost 1 less Energy here, and reagents are plentiful.'),
  siphon: noticed('A Mana Siphon: spells cost 1 more Energy here, and reagents are scarce.'),
  wild: noticed('Wild land: the hunting is good, for the party and for what hunts it.'),
  cursed: () => secretNote('found', 'Cursed land: nobody recovers here. To lift the curse, edit the hex.'),
  *blessed(visit) {
    const sensing = people(visit.march.party).filter(({ stats }) => Number(stats.sense) >= HIGH_SENSE);
    yield* sensing.length > 0
      ? noticed(`Blessed land, as ${namesOf(sensing)} can sense: rest is deeper here.`)(visit)
      : secretNote('found', 'Blessed land, unnoticed: +1 die on Recovery.');
  },
};

/** h21: each feature acts once for each tile each day. */
export function* meetFeatures(march: March): Procedure {
  const { journey } = march;
  const key = `met ${hexToKey(journey.position)}`;
  const here = yield* survey(march);
  if (journey.memory.secret[key] === journey.day || featuresOf(here.place).length === 0) return;
  journey.memory.secret[key] = journey.day;
  for (const feature of featuresOf(here.place)) {
    if (key !== `met ${hexToKey(journey.position)}`) return;
    if (HAZARDS.includes(feature)) count(march, 'hazards');
    yield* ACTS[feature]({ march, here, feature, id: `${key}/${feature}` });
  }
}
