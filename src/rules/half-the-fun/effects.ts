import type { Field, Procedure, ValuesOf } from '../../engine';
import {
  choose,
  chooseTogether,
  counted,
  labelOf,
  people,
  rollText,
  select,
  toggle,
  valuesOf,
  whole,
  words,
} from '../../engine';
import type { Outcome } from '../../engine/mechanics';
import { ableBodied, gather, makeCheck, makeChecks, provisionsIn, resultFact } from '../../engine/mechanics';
import { learn } from '../../engine/travel';
import type { Values } from '../../world/land';
import type { Effect } from '../../world/tables';
import { distanceName } from '../../hex/scale';
import { ablestFirst, attemptAt, attemptsAt } from './checks';
import { DISEASE_FIELDS, expose } from './disease';
import { holdersOf } from './duties';
import { SAVES } from './fields';
import { holdCourse, putRight } from './navigation';
import { playScene } from './scenes';
import { tell } from './sentences';
import type { Day, Encounter, Roll } from './today';

/** P36: what a table entry can do besides being narrated. */
interface EffectKind {
  fields: readonly Field[];
  play(day: Day, encounter: Encounter, given: Values): Procedure<Outcome>;
}

function effectOf<const Fields extends readonly Field[]>(
  fields: Fields,
  play: (day: Day, encounter: Encounter, values: ValuesOf<Fields>) => Procedure<Outcome>,
): EffectKind {
  return { fields, play: (day, encounter, given) => play(day, encounter, valuesOf(fields, given)) };
}

/** The encounter's scene, saying what it will do unless it is dismissed. */
function announce(
  day: Day,
  { scene, spot, inCamp }: Encounter,
  effect: string,
  leadsOn?: string,
): Procedure<Outcome> {
  const facts = [...scene.facts, { label: 'Effect', value: effect }];
  return playScene(day, { ...scene, facts }, { spot, inCamp, dismissible: true, leadsOn });
}

/** A second scene, with the results of the rolls that the first called for. */
function aftermath(
  day: Day,
  encounter: Encounter,
  text: string,
  rolls: Roll[],
  about?: string,
): Procedure<Outcome> {
  const [id, { title, when }] = [`${encounter.id}/aftermath`, encounter.scene];
  const facts = rolls.map((roll) => resultFact(roll));
  return playScene(day, { id, about, title: `${title}: the outcome`, when, text, facts }, encounter);
}

const slowGoing = effectOf([], function* (day, encounter) {
  const effect = encounter.inCamp ? 'None: the day’s march is over.' : 'Today’s distance is one pace slower.';
  const outcome = yield* announce(day, encounter, effect);
  if (outcome === 'played') day.slowed++; // p36
  return outcome;
});

/** p36: the Navigator saves in secret; on a miss the same navigation die faces a higher DC. */
const mirage = effectOf(
  [whole('dc', 'Will DC', 12, 0, 60), whole('misleads', 'Added to the Navigation DC', 4, 0, 60)],
  function* (day, encounter, { dc, misleads }) {
    const [navigator] = holdersOf(day, 'navigate', day.start.drawn);
    if (!navigator || encounter.inCamp || day.orders.activity !== 'travel')
      return yield* announce(day, encounter, 'None: nobody is steering a course.');
    const terms = { id: `${encounter.id}/will`, target: dc, shows: 'nothing', unasked: true } as const;
    const { passed, total } = yield* makeCheck(attemptAt(day, 'will', navigator, encounter.spot, terms));
    const verdict = passed ? 'sees through it' : `is taken in: Navigation DC +${misleads}`;
    const effect = `${navigator.name} (Will ${total} against DC ${dc}) ${verdict}.`;
    const outcome = yield* announce(day, encounter, effect);
    if (outcome !== 'played' || passed) return outcome;
    day.misled += misleads;
    if (day.onCourse && !day.guided) {
      day.onCourse = undefined;
      yield* holdCourse(day);
    }
    return outcome;
  },
);

const disease = effectOf(DISEASE_FIELDS, function* (day, encounter, values) {
  const effect = `${values.exposes === 'one' ? 'One traveller' : 'Everyone'} saves against ${values.name}: Fortitude DC ${values.dc}.`;
  if ((yield* announce(day, encounter, effect, 'Call for the saves')) === 'dismissed') return 'dismissed';
  const saves = yield* expose(day, encounter, values);
  return yield* aftermath(day, encounter, 'Nobody feels any the worse, for now.', saves);
});

const trap = effectOf(
  [
    whole('spot', 'Perception DC to spot it', 20, 0, 60),
    select('save', 'Save', SAVES, 'reflex'),
    whole('dc', 'Save DC', 15, 0, 60),
    words('harm', 'Harm', '2d6 damage'),
  ],
  function* (day, encounter, { spot, save, dc, harm }) {
    const { watcher, id } = encounter;
    const spotter = watcher && watcher.total >= spot && watcher.character;
    if (spotter)
      return yield* announce(day, encounter, `None: ${spotter.name} spots it in time (DC ${spot}).`);
    const effect = `Unnoticed (DC ${spot}). Everyone saves: ${labelOf(SAVES, save)} DC ${dc}.`;
    if ((yield* announce(day, encounter, effect, 'Call for the saves')) === 'dismissed') return 'dismissed';
    const terms = { id: `${id}/save`, target: dc };
    const saves = yield* makeChecks(attemptsAt(day, save, people(day.party), encounter.spot, terms));
    const rolled = yield* rollText({ id: `${id}/harm`, label: 'Harm', rule: 'P36', dealing: true }, harm);
    return yield* aftermath(day, encounter, `It deals ${rolled.text}.`, saves);
  },
);

const lair = effectOf(
  [whole('dc', 'Survival DC', 15, 0, 60), words('holds', 'What the lair holds', '')],
  function* (day, encounter, { dc, holds }) {
    const { id, spot } = encounter;
    const wanted = yield* chooseTogether(
      toggle(`${id}/lair`, 'Afterwards they search for the lair', false),
      'in the scene',
    );
    const outcome = yield* announce(day, encounter, `The lair can be tracked: Survival DC ${dc}.`);
    const [tracker] =
      outcome === 'played' && wanted ? ablestFirst(day, 'track', ableBodied(day), spot.drawn) : [];
    if (!tracker) return outcome;
    const check = yield* makeCheck(attemptAt(day, 'track', tracker, spot, { id: `${id}/track`, target: dc }));
    if (!check.passed) return yield* aftermath(day, encounter, 'The trail goes cold.', [check], 'no-lair');
    const found = yield* rollText({ id: `${id}/holds`, label: 'In the lair', rule: 'P36' }, holds);
    return yield* aftermath(day, encounter, found.text, [check], 'lair');
  },
);

const guides = effectOf(
  [whole('radius', 'Hexes they describe', 2, 0, 60)],
  function* (day, encounter, { radius }) {
    const accepted = yield* choose(toggle(`${encounter.id}/guides`, 'The party wins their help', true));
    const scale = day.gridMiles;
    const reach = scale ? distanceName(radius * scale, day) : counted(radius, 'hex', 'hexes');
    const effect = `With their help the party knows where it is, holds its course today, and learns the land for ${reach} around.`;
    const outcome = yield* announce(day, encounter, effect);
    if (outcome !== 'played' || !accepted) return outcome;
    yield* putRight(day);
    day.onCourse = day.guided = true;
    learn(day, 'seen', { radius });
    yield tell('guided');
    return outcome;
  },
);

const provisions = effectOf([], function* (day, encounter) {
  const amount = provisionsIn(encounter.drawn);
  const outcome = yield* announce(day, encounter, `The party gains ${counted(amount, 'ration')}.`);
  if (outcome === 'played') yield* gather(day, amount);
  return outcome;
});

const stalker = effectOf(
  [words('joins', 'What it does in the next encounter', '')],
  function* (day, encounter, { joins }) {
    const outcome = yield* announce(day, encounter, 'It follows the party, and joins the next encounter.');
    if (outcome === 'dismissed') return outcome;
    day.journey.memory.secret.stalker = `${encounter.scene.title}. ${joins}`;
    yield tell('stalked', encounter.scene);
    return outcome;
  },
);

const EFFECTS: Record<string, EffectKind> = {
  slowGoing,
  mirage,
  disease,
  trap,
  lair,
  guides,
  provisions,
  stalker,
};

export const EFFECT_FIELDS = Object.fromEntries(
  Object.entries(EFFECTS).map(([id, { fields }]) => [id, fields]),
);

export function playOut(day: Day, encounter: Encounter, { kind, values }: Effect): Procedure<Outcome> {
  return (
    EFFECTS[kind]?.play(day, encounter, values) ??
    announce(day, encounter, `These rules have no “${kind}” effect: your call.`)
  );
}
