import { type Field, fillIn, labelOf } from '../../engine/fields';
import { gather, provisionsIn } from '../../engine/larder';
import { people } from '../../engine/party';
import type { Fact } from '../../engine/requests';
import type { Outcome } from '../../engine/scenes';
import { choose, note, type Procedure, rollText, secretNote } from '../../engine/steps';
import { learn } from '../../engine/whereabouts';
import { counted } from '../../engine/words';
import type { Values } from '../../world/land';
import type { Effect } from '../../world/tables';
import { ablestFirst, makeCheck, makeChecks } from './checks';
import { expose } from './disease';
import type { Encounter } from './encounter';
import { SAVES } from './fields';
import type { CheckId } from './modifiers';
import { holdCourse, regainBearings } from './navigation';
import { holdersOf } from './duties';
import { checkFact, playScene } from './scenes';
import type { Day } from './today';

/** P36: what a table entry can do besides being narrated. */
interface EffectKind {
  fields: Field[];
  play(day: Day, encounter: Encounter, values: Values): Procedure<Outcome>;
}

function number(id: string, label: string, initial: number): Field {
  return { id, label, type: 'number', initial, min: 0, max: 60 };
}

function text(id: string, label: string, initial = ''): Field {
  return { id, label, type: 'text', initial };
}

/** The encounter's scene, saying what it will do unless it is dismissed. */
function* announce(day: Day, encounter: Encounter, effect: string, leadsOn?: string): Procedure<Outcome> {
  const facts = [...encounter.scene.facts, { label: 'Effect', value: effect }];
  return yield* playScene(day, { ...encounter.scene, facts }, { ...encounter, dismissible: true, leadsOn });
}

/** A second scene, with the results of the rolls that the first called for. */
function* aftermath(
  day: Day,
  encounter: Encounter,
  told: string,
  facts: Fact[],
  about?: string,
): Procedure<Outcome> {
  const { title, when } = encounter.scene;
  const scene = {
    id: `${encounter.id}/aftermath`,
    about,
    title: `${title}: the outcome`,
    when,
    text: told,
    facts,
  };
  return yield* playScene(day, scene, encounter);
}

const slowGoing: EffectKind = {
  fields: [],
  *play(day, encounter) {
    const effect = encounter.inCamp
      ? 'None: the day’s march is over.'
      : 'Today’s distance is one pace slower.';
    const outcome = yield* announce(day, encounter, effect);
    if (outcome === 'played') day.slowed++; // p36
    return outcome;
  },
};

/** p36: the Navigator saves in secret; on a miss the same navigation die faces a higher DC. */
const mirage: EffectKind = {
  fields: [number('dc', 'Will DC', 12), number('misleads', 'Added to the Navigation DC', 4)],
  *play(day, encounter, { dc, misleads }) {
    const [character] = holdersOf(day, 'navigate');
    if (!character || encounter.inCamp || day.orders.activity !== 'travel') {
      return yield* announce(day, encounter, 'None: nobody is steering a course.');
    }
    const attempt = {
      id: `${encounter.id}/will`,
      spot: encounter.spot,
      shows: 'nothing',
      unasked: true,
    } as const;
    const save = yield* makeCheck(day, { ...attempt, check: 'will', character, dc: Number(dc) });
    const effect = save.passed ? 'sees through it' : `is taken in: Navigation DC +${misleads}`;
    const outcome = yield* announce(
      day,
      encounter,
      `${save.who} (Will ${save.total} against DC ${dc}) ${effect}.`,
    );
    if (outcome !== 'played' || save.passed) return outcome;
    day.misled += Number(misleads);
    if (day.onCourse && !day.guided) {
      day.onCourse = undefined;
      yield* holdCourse(day);
    }
    return outcome;
  },
};

const disease: EffectKind = {
  fields: [
    text('name', 'Disease', 'Fever'),
    number('dc', 'Fortitude DC', 14),
    text('onset', 'Onset in days', '1'),
    {
      id: 'ability',
      label: 'Ability',
      type: 'select',
      initial: 'Con',
      options: ['Dex', 'Con', 'Int', 'Wis', 'Cha'].map((value) => ({ value, label: value })),
    },
  ],
  *play(day, encounter, values) {
    const effect = `Everyone saves against ${values.name}: Fortitude DC ${values.dc}.`;
    if ((yield* announce(day, encounter, effect, 'Call for the saves')) === 'dismissed') return 'dismissed';
    const facts = yield* expose(day, encounter, values);
    return yield* aftermath(day, encounter, 'Nobody feels any the worse, for now.', facts);
  },
};

const trap: EffectKind = {
  fields: [
    number('spot', 'Perception DC to spot it', 20),
    { id: 'save', label: 'Save', type: 'select', initial: 'reflex', options: SAVES },
    number('dc', 'Save DC', 15),
    text('harm', 'Harm', '2d6 damage'),
  ],
  *play(day, encounter, { spot, save, dc, harm }) {
    const { watcher, id } = encounter;
    if (watcher && watcher.total >= Number(spot)) {
      return yield* announce(day, encounter, `None: ${watcher.who} spots it in time (DC ${spot}).`);
    }
    const effect = `Unnoticed (DC ${spot}). Everyone saves: ${labelOf(SAVES, save)} DC ${dc}.`;
    if ((yield* announce(day, encounter, effect, 'Call for the saves')) === 'dismissed') return 'dismissed';
    const attempts = people(day.party).map((character) => ({
      id: `${id}/save/${character.id}`,
      check: save as CheckId,
      character,
      spot: encounter.spot,
      dc: Number(dc),
      shows: 'outcome' as const,
    }));
    const saves = yield* makeChecks(day, attempts);
    const rolled = yield* rollText({ id: `${id}/harm`, label: 'Harm', rule: 'P36' }, String(harm));
    return yield* aftermath(
      day,
      encounter,
      `It deals ${rolled.text}.`,
      saves.map(([, check]) => checkFact(check)),
    );
  },
};

const lair: EffectKind = {
  fields: [number('dc', 'Survival DC', 15), text('holds', 'What the lair holds')],
  *play(day, encounter, { dc, holds }) {
    const { id, spot } = encounter;
    const wanted = yield* choose({
      id: `${id}/lair`,
      label: 'Afterwards they search for the lair',
      type: 'switch',
      initial: false,
    });
    const outcome = yield* announce(day, encounter, `The lair can be tracked: Survival DC ${dc}.`);
    const [character] = ablestFirst(day, 'track', people(day.party), spot);
    if (outcome !== 'played' || !wanted || !character) return outcome;
    const check = yield* makeCheck(day, {
      id: `${id}/track`,
      check: 'track',
      character,
      spot,
      dc: Number(dc),
      shows: 'outcome',
    });
    const found = check.passed
      ? yield* rollText({ id: `${id}/holds`, label: 'In the lair', rule: 'P36' }, String(holds))
      : null;
    return yield* aftermath(
      day,
      encounter,
      found?.text ?? 'The trail goes cold.',
      [checkFact(check)],
      found ? 'lair' : 'no-lair',
    );
  },
};

const guides: EffectKind = {
  fields: [number('radius', 'Hexes they describe', 2)],
  *play(day, encounter, { radius }) {
    const accepted = yield* choose({
      id: `${encounter.id}/guides`,
      label: 'The party wins their help',
      type: 'switch',
      initial: true,
    });
    const effect = `With their help the party knows where it is, holds its course today, and learns the land for ${radius} hexes around.`;
    const outcome = yield* announce(day, encounter, effect);
    if (outcome !== 'played' || !accepted) return outcome;
    yield* regainBearings(day);
    day.onCourse = day.guided = true;
    learn(day, 'seen', { radius: Number(radius) });
    yield* note('found', 'Guides described the country round about.');
    return outcome;
  },
};

const provisions: EffectKind = {
  fields: [],
  *play(day, encounter) {
    const amount = provisionsIn(encounter.drawn);
    const outcome = yield* announce(day, encounter, `The party gains ${counted(amount, 'ration')}.`);
    if (outcome === 'played') yield* gather(day, amount);
    return outcome;
  },
};

const stalker: EffectKind = {
  fields: [text('joins', 'What it does in the next encounter')],
  *play(day, encounter, { joins }) {
    const outcome = yield* announce(day, encounter, 'It follows the party, and joins the next encounter.');
    if (outcome === 'dismissed') return outcome;
    day.journey.memory.secret.stalker = `${encounter.scene.title}. ${joins}`;
    yield* secretNote('scene', `${encounter.scene.title} is now following the party.`);
    return outcome;
  },
};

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

export function* playOut(day: Day, encounter: Encounter, effect: Effect): Procedure<Outcome> {
  const kind = EFFECTS[effect.kind];
  if (!kind)
    return yield* announce(day, encounter, `These rules have no “${effect.kind}” effect: your call.`);
  return yield* kind.play(day, encounter, fillIn(kind.fields, effect.values));
}
