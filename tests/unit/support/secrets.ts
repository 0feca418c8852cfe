import * as Y from 'yjs';
import { choose, draftOrders, endScene, refuseOrders } from '../../../src/campaign/moves/play';
import { awaited, openChoices, phaseOf } from '../../../src/campaign/progress';
import { askWhichWay, withdrawQuestion } from '../../../src/campaign/moves/questions';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended, type GmRecord } from '../../../src/campaign/record/record';
import { unpackArchive } from '../../../src/campaign/record/archive';
import { rulesNamed } from '../../../src/content/outfits';
import { sampleJourney } from '../../../src/content/sample';
import type { Chance } from '../../../src/dice/dice';
import { seededChance } from '../../../src/dice/seeded';
import type { Orders } from '../../../src/engine/runner/requests';
import { NEAR_MISS } from '../../../src/engine/text/deeds';
import { distance, keyToHex } from '../../../src/hex/hex';
import { type RulesFile, ruleSetOf } from '../../../src/rules';
import { type Land, OPENINGS, SITE_KINDS, TERRAINS, type Values } from '../../../src/world/land';
import { joinUp, painted } from '../../../src/world/editing';
import type { OwnTerrain } from '../../../src/world/regions';
import { RIVAL_PLANS } from '../../../src/world/rivals';
import { rival } from './keyed-world';
import { ORIGIN, uniformLands } from './day';
import { calmRandom, seededRandom } from './random';
import { OWNER, seatTable, Solo, usualMove } from './table';

export const TURNS = 8;
/** So many turns are over at the start that the seventh makes an archive, with three of these in it. */
const PLAYED = 29;
/** As far as the party can ride and see. */
const HORIZON = 2 * TURNS + 3;

/** How sure of its way the party is. */
export type Bearings = 'sure' | 'unsure' | 'hopeless';

/**
 * What can differ under one rule set without the rules themselves telling the players. The heroes are so good, or so bad,
 * that no result which they are shown depends on it.
 */
export interface Disguise {
  rules: string;
  file?: RulesFile;
  /** The orders to choose from. */
  orders: Values[];
  stats: Values;
  /** The dice that the GM's device throws in secret, by their sides. Tables are always drawn from in secret. */
  secretSides: number[];
  details(chance: Chance, bearings: Bearings, isHome: boolean): Values;
  terrainEdits?(chance: Chance, bearings: Bearings): Record<string, Values>;
  effects?: string[];
  /** The least and the most that a die shows on a phone. */
  faces(sides: number): [number, number];
  /** Where a scene that is played has results which the players are shown. */
  dismisses?: true;
}

const TABLE_WEIGHT = 100;

function landsWithSecrets(disguise: Disguise, chance: Chance, bearings: Bearings, terrain: OwnTerrain) {
  const lands = uniformLands({ terrain: 'plains' }, HORIZON + chance(2));
  for (const [key, land] of Object.entries(lands)) {
    Object.assign(land, {
      name: `SECRET ${chance(99)}`,
      danger: chance(6) - 1,
      table: `t${chance(2)}`,
      details: disguise.details(chance, bearings, key === '0,0'),
      region: `SECRET${chance(2)}`,
    } satisfies Partial<Land>);
    if (chance(4) === 1)
      land.sites.push({
        id: '',
        name: `SECRET ${key}`,
        kind: 'cave',
        tier: 'hidden',
        notes: 'SECRET',
        description: 'SECRET',
      });
    if (chance(4) === 1) {
      const opens = OPENINGS[chance(3) - 1];
      const texts = { description: 'SECRET 1d10', notes: 'SECRET 1d10' };
      land.sites.push({
        id: '',
        name: 'SECRET',
        kind: SITE_KINDS[chance(2) - 1],
        tier: 'secret',
        opens,
        ...texts,
      });
    }
    if (distance(keyToHex(key), ORIGIN) > HORIZON)
      lands[key] = painted(land, chance(2) === 1 ? terrain : TERRAINS[chance(TERRAINS.length) - 1]);
  }
  return lands;
}

function tablesWithSecrets({ effects = [] }: Disguise, chance: Chance, bearings: Bearings) {
  const entry = () => ({ name: 'SECRET', weight: TABLE_WEIGHT + chance(50), text: `SECRET ${chance(4)}d10` });
  return ['t1', 't2'].map((id) => ({
    id,
    name: 'SECRET',
    entries: [
      { ...entry(), once: `SECRET ${id} ${chance(9)}` },
      { ...entry(), foes: { stealth: chance(9), perception: chance(9) } },
      ...effects
        .filter((kind) => kind !== 'mirage' || bearings !== 'sure')
        .map((kind) => ({ ...entry(), effect: { kind, values: {} } })),
    ],
  }));
}

/** It is painted only beyond the horizon. */
function terrainWithSecrets({ rules }: Disguise, chance: Chance): OwnTerrain {
  const column = ruleSetOf(rulesNamed(rules)).numbers.terrain?.columns.find(({ type }) => type === 'number');
  return {
    id: `SECRET${chance(9)}`,
    name: `SECRET ${chance(99)}`,
    base: TERRAINS[chance(TERRAINS.length) - 1],
    colour: `#00000${chance(9)}`,
    glyph: 'SECRET',
    numbers: column && { [column.id]: chance(3) },
  };
}

/** The players count the days to the second. Its texts are still the GM's. */
function remindersWithSecrets(chance: Chance) {
  const texts = () => ({ text: `SECRET ${chance(99)}`, notes: `SECRET ${chance(99)}` });
  return [
    { id: 'SECRET', title: 'SECRET', ...texts(), day: 1 + chance(6) },
    { id: `SECRET${chance(9)}`, title: 'The fair', ...texts(), day: 3, every: 4, shared: true },
  ];
}

function rivalWithSecrets(id: string, chance: Chance) {
  const route = joinUp([1, 2].map(() => ({ q: chance(7) - 4, r: chance(7) - 4 })));
  const texts = { name: 'SECRET', text: 'SECRET 1d10', tracks: 'SECRET', notes: 'SECRET' };
  return rival([], { id, ...texts, route, hexes: chance(3), plan: RIVAL_PLANS[chance(3) - 1] });
}

/** The same plain to look at, under which everything secret is drawn from `chance`. */
function campaignWithSecrets(disguise: Disguise, chance: Chance, bearings: Bearings): GmRecord {
  const sample = sampleJourney(disguise.rules);
  const terrain = terrainWithSecrets(disguise, chance);
  const world = {
    ...sample.world,
    lands: landsWithSecrets(disguise, chance, bearings, terrain),
    terrains: [terrain],
    regions: [1, 2].map((number) => ({ id: `SECRET${number}`, name: `SECRET ${chance(99)}` })),
    tables: tablesWithSecrets(disguise, chance, bearings),
    rivals: Array.from({ length: chance(3) - 1 }, (_, index) => rivalWithSecrets(`SECRET${index}`, chance)),
    reminders: remindersWithSecrets(chance),
  };
  const characters = sample.characters.map((each) => ({
    ...each,
    stats: { ...each.stats, ...disguise.stats },
  }));
  const fresh = newCampaign(
    {
      ...sample,
      file: disguise.file ?? sample.file,
      characters,
      world,
      lore: [],
      supplies: { ...(sample.file && sample.supplies), rations: 200 },
    },
    OWNER,
    calmRandom(),
  );
  const { record } = new Solo(calmRandom('first'), fresh)
    .play(draftOrders({ values: { activity: 'stay' } }))
    .finishDay().game;
  const sickness = {
    id: 'SECRET',
    kind: 'diseased',
    name: 'SECRET',
    days: null,
    secret: true,
    state: { showsOn: 99, dc: 14, ability: 'Wis', step: 0 },
  };
  // Being drained calls for HitDice's Recovery, to which Blessed land adds a hidden die.
  const health = { pike: { conditions: chance(2) === 1 ? [sickness] : [], tracks: { drained: 1 } } };
  // The GM's image goes to the phones hex by hex. Its name, size and placement are secrets.
  const image = {
    id: `SECRET ${chance(99)}`,
    width: 8000 + chance(999),
    height: 8000 + chance(999),
    origin: { x: 3500 + chance(999), y: 3500 + chance(999) },
    scale: { x: 40 + chance(20), y: 40 + chance(20) },
  };
  const edition = { id: 'edition', image, pointy: false };
  return amended(record, {
    world: { images: { gm: image } },
    party: { ink: { ...record.party.ink, sending: 'gm', edition } },
    rules: { numbers: { terrain: disguise.terrainEdits?.(chance, bearings) ?? {} } },
    history: { finished: Array(PLAYED).fill(record.history.finished[0]) },
    turn: { start: { ...record.turn.start, health } },
  });
}

/** All that a party document holds, in its own order, with its archives unpacked. */
export function contentsOf(doc: Y.Doc): string {
  const parts = [...doc.share.keys()]
    .toSorted()
    .map((name) => [name, (name.startsWith('inbox/') ? doc.getArray(name) : doc.getMap(name)).toJSON()]);
  // A write that changes nothing can be noticed too.
  const writes = [...Y.decodeStateVector(Y.encodeStateVector(doc)).values()].reduce((a, b) => a + b, 0);
  return JSON.stringify({ parts, writes }, (key, value) =>
    key === 'packed' ? unpackArchive({ days: [], trail: [], packed: value }) : value,
  );
}

export interface Evening {
  /** Every different state of a phone's document. */
  states: string[];
  /** It stops where the rules first tell the players a secret. */
  revealed: boolean;
  record: GmRecord;
}

/** Plays the turns with a phone for each hero. What is thrown in the open follows from `openSeed` alone. */
export async function playWithSecrets(
  disguise: Disguise,
  { secretSeed, openSeed, bearings }: { secretSeed: number; openSeed: number; bearings: Bearings },
  turns: Orders[],
): Promise<Evening> {
  const secret = seededChance(secretSeed);
  let [turn, isDawn] = [0, false];
  // However many secret dice came before it, an open die shows the same.
  const open = (sides: number, index = 0): number => {
    const [least, most] = disguise.faces(sides);
    return least - 1 + seededChance(openSeed + 1000 * turn + 31 * index + sides)(most - least + 1);
  };
  const isSecret = (sides: number) => sides > TABLE_WEIGHT || disguise.secretSides.includes(sides);
  const random = {
    ...seededRandom(1, 'play'),
    chance: (sides: number) => (!isDawn && isSecret(sides) ? secret(sides) : open(sides)),
  };
  const record = campaignWithSecrets(disguise, secret, bearings);
  const heroes = record.party.members.map(({ id }) => id);
  const { referee, phones, sync } = await seatTable(heroes, random, record);
  const states: string[] = [];
  async function look() {
    await sync();
    const state = contentsOf(phones[0].doc);
    if (state !== states.at(-1)) states.push(state);
  }
  async function rollOnPhones() {
    for (const [seat, phone] of phones.entries()) {
      const typed = phone.player
        .state()
        .asks.map(({ id, dice }, index) => [
          id,
          Array.from({ length: dice.count }, (_, die) => open(dice.sides, 1 + seat + 7 * index + die)),
        ]);
      await phone.rollAll(Object.fromEntries(typed));
      // One at a time, because writes that arrive together are ordered by the documents' random ids.
      await sync([phone, phones[0]]);
    }
  }
  /** The GM asks the way, and every phone answers that and each of its choices. */
  async function consult() {
    await referee.play(askWhichWay);
    await look();
    for (const [seat, phone] of phones.entries()) {
      const { character, player } = phone;
      const { turn: id, question, wishes } = player.state().view.today;
      const answer = question.options[seat % question.options.length].id;
      player.send({ kind: 'answer', question: question.id, character, answer });
      for (const { field } of wishes.filter(({ characters }) => characters.includes(character))) {
        const value = field.type === 'select' ? field.options[1].value : seat % 2 === 0;
        player.send({ kind: 'wish', turn: id, choice: field.id, character, value });
      }
      await sync([phone, phones[0]]);
    }
    await look();
    await referee.play(withdrawQuestion(referee.view.today.question.id));
  }

  for (const orders of turns) {
    turn++;
    await referee.play(draftOrders(orders));
    // Red Hack cannot travel on a day that began with exploring.
    if (refuseOrders(referee.game)) await referee.play(draftOrders({ values: { activity: 'explore' } }));
    if (turn % 3 === 0) await consult();
    const { id } = referee.game.record.turn;
    while (referee.game.record.turn.id === id) {
      // This GM tells nothing: no scene, and no near miss.
      for (const { request, answer } of openChoices(referee.game))
        if (request.id.startsWith(NEAR_MISS) && answer) await referee.play(choose(request, false));
      await look();
      const { run } = referee.game;
      if (run.turn.sightings.some(({ lesson }) => lesson === 'way-found' || lesson === 'explored'))
        return { states, revealed: true, record: referee.game.record };
      const [scene] = awaited(run, 'scene');
      // Making camp throws the next day's weather.
      isDawn = phaseOf(run) === 'camp';
      if (phaseOf(run) === 'rolls') await rollOnPhones();
      else if (disguise.dismisses && scene?.scene.endings.some(({ value }) => value === 'dismiss'))
        await referee.play(endScene(scene.id, { ending: 'dismiss' }));
      else await referee.play(usualMove);
      isDawn = false;
    }
  }
  await look();
  return { states, revealed: false, record: referee.game.record };
}
