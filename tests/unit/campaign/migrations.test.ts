import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { fromBase64 } from 'lib0/buffer';
import { describe, expect, test } from 'vitest';
import { dateName, dateOf } from '../../../src/world/calendar';
import { fillIn } from '../../../src/engine/contract/fields';
import { partyForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { roleOddsIn } from '../../../src/forecast/role-odds';
import * as Y from 'yjs';
import { parseBackupFile } from '../../../src/campaign/backup/backup';
import { openCopy } from '../../../src/campaign/backup/sealed-copy';
import { keyFromPhrase } from '../../../src/campaign/backup/phrase';
import { setOut } from '../../../src/campaign/moves/play';
import { suggestionsOf } from '../../../src/campaign/moves/suggestions';
import { restartTurn, undoFrom } from '../../../src/campaign/moves/undo';
import { answeredOf, isOutdated, journeyShown, phaseOf } from '../../../src/campaign/progress';
import { turnsPlayed, unarchive } from '../../../src/campaign/record/archiving';
import { migrate } from '../../../src/campaign/record/migrate';
import { unpackArchive } from '../../../src/campaign/record/archive';
import { Player } from '../../../src/campaign/sync/player';
import { Referee } from '../../../src/campaign/sync/referee';
import { project } from '../../../src/campaign/view/projection';
import { chartOf } from '../../../src/campaign/view/view';
import { ruleSetNamed } from '../../../src/rules';
import { openDatabase } from '../../../src/storage/database';
import { readDocument } from '../../../src/storage/document-store';
import { readRecord, RecordStore } from '../../../src/storage/record-store';
import { WriteQueue } from '../../../src/storage/write-queue';
import { drawnAt, learntOf, partyMap } from '../../../src/world/chart';
import { sitesOf } from '../../../src/world/key';
import { calmRandom, seededRandom } from '../support/random';
import { copyInto, OWNER, sampleRecord, Solo, usualMove } from '../support/table';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const withBytes = (text) => JSON.parse(text, (key, value) => (key === 'update' ? fromBase64(value) : value));

const CASES = [1, 2].flatMap((format) =>
  ['half-the-fun', 'red-hack', 'hit-dice'].flatMap((rules) =>
    Object.entries(withBytes(gunzipSync(fixture(`format-${format}/${rules}.json.gz`)).toString())).map(
      ([moment, frozen]) => ({ format, rules, moment, frozen }),
    ),
  ),
);

let databases = 0;
async function stored(tables) {
  const database = openDatabase(`old-${databases++}`);
  for (const [table, rows] of Object.entries(tables)) await database.table(table).bulkPut(rows);
  return database;
}

async function started(record, doc, save = async (_record) => {}) {
  const referee = new Referee(record, doc, save, seededRandom(1, 'later'));
  await referee.start();
  return referee;
}

async function openStored({ gm, expected }) {
  const database = await stored(gm);
  const [store, doc] = [
    new RecordStore(database, new WriteQueue()),
    await readDocument(database, `gm-${expected.id}`),
  ];
  return {
    database,
    doc,
    referee: await started(await store.load(expected.id), doc, (record) => store.save(record)),
  };
}

const textsOf = (lines) => lines.flatMap((line) => (['note', 'scene'].includes(line.kind) ? line.text : []));
const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id));
const sheetsOf = (members) => members.map((member) => ({ ...member, modifiers: byId(member.modifiers) }));
const withEveryStat = (members, ruleSet) =>
  members.map((each) => ({ ...each, stats: { ...fillIn(ruleSet.stats), ...each.stats } }));

/** Formats 1 and 2 called a condition's `state` its `course`. */
function withStates(journey) {
  return JSON.parse(JSON.stringify(journey).replaceAll('"course":', '"state":'));
}

function expectWhole({ game, view }, expected) {
  const { record } = game;
  const { start } = record.turn;
  const { within: _within, believedWithin: _believed, part, memory, ...morning } = expected.start;
  expect([record.table.name, record.rules.id, start.part ?? 0]).toEqual([
    expected.name,
    expected.rules,
    part,
  ]);
  expect(start).toMatchObject(withStates(morning));
  // The sites of the hexes that the party has been in have had their first visit.
  const met = sitesOf(record.world.lands).flatMap(({ hex, site }) =>
    learntOf(record.party.chart, hex)?.visited ? [[`met ${site.id}`, true]] : [],
  );
  expect({ ...start.memory.public, ...start.memory.secret }).toEqual({
    ...memory,
    ...Object.fromEntries(met),
  });
  // Every field that the rules declare today is there, with its old value if it had one.
  const ruleSet = ruleSetNamed(expected.rules);
  const members = withEveryStat(expected.members, ruleSet);
  const values = { ...fillIn(ruleSet.orders(record.rules.settings)), ...expected.orders.values };
  expect(sheetsOf(record.party.members)).toEqual(sheetsOf(members));
  expect([record.party.modifiers, record.party.orders]).toEqual([
    expected.partyModifiers,
    { ...expected.orders, values },
  ]);
  const { season, ...settings } = expected.settings;
  expect(view.table.settings).toEqual(settings);
  if (season) expect(dateOf(view.table.calendar, view.today.day).season).toBe(season);
  expect([record.rules.numbers.terrain, record.table.hideOdds]).toEqual([
    expected.terrain ?? {},
    !!expected.hideOdds,
  ]);
  if (expected.calendar) {
    const { season, date, month } = dateOf(record.rules.calendar, 1);
    const daysInSeason = record.rules.calendar.months[month].days;
    expect({ season, firstDay: date, daysInSeason }).toMatchObject(expected.calendar);
  }
  expect(record.history.notes).toEqual(
    expect.arrayContaining([...expected.notes.gm, ...expected.notes.players]),
  );
  expect({
    lands: Object.keys(record.world.lands).length,
    tables: record.world.tables.length,
    turns: turnsPlayed(record),
    volumes: record.history.archives.length,
  }).toEqual(expected.counts);

  expect(
    unarchive(record, 0)[0].history.finished.map(({ start: { day }, events, told }) => ({
      day,
      lines: textsOf(events),
      told: Object.values(told),
    })),
  ).toEqual(expected.journal.gm);
  expect(
    [...view.archived.archives.flatMap(unpackArchive), ...view.journal].map(({ day, lines }) => ({
      day,
      lines: textsOf(lines),
    })),
  ).toEqual(expected.journal.players);

  const siteIds = Object.values(record.world.lands).flatMap(({ sites }) => sites.map(({ id }) => id));
  const label = (id) => ruleSetNamed(record.rules.id).hexDetails.find((field) => field.id === id).label;
  const drawn = Object.entries(partyMap(chartOf(view)));
  expect(
    Object.fromEntries(
      drawn.map(([key, { terrain, sites, features }]) => [
        key,
        {
          terrain,
          sites: sites.map(({ name }) => name),
          features: features?.length ? features.map(label) : undefined,
        },
      ]),
    ),
  ).toEqual(expected.map);
  expect(siteIds).toEqual(
    expect.arrayContaining(drawn.flatMap(([, { sites }]) => sites.map(({ id }) => id))),
  );
}

describe.each(CASES)('format $format, $rules, $moment', ({ frozen, moment }) => {
  const { expected } = frozen;

  test('opens whole from storage, and is stored again as it is now', async () => {
    const { referee, database } = await openStored(frozen);
    expectWhole(referee, expected);
    expect(await readRecord(database, expected.id)).toEqual(referee.game.record);
    const solo = new Solo(calmRandom('on'), referee.game.record).play(undoFrom(0));
    expect(migrate(solo.finishDay().game.record).history.finished).toHaveLength(1);
  });

  test('opens whole from a backup file', async () => {
    const { record, document } = await parseBackupFile(new Blob([frozen.backup]));
    const doc = new Y.Doc();
    Y.applyUpdate(doc, document);
    expectWhole(await started(record, doc), expected);
  });

  test('the phone shows what it showed, and links up with nothing lost', async () => {
    const { copies: _copies, ...tables } = frozen.phone;
    const own = await readDocument(await stored(tables), `seat-${expected.id}`);
    const player = new Player(
      expected.phone.device,
      own,
      async () => {},
      seededRandom(2, 'phone'),
      ruleSetNamed,
    );
    const { view, members, notes, asks, unsent } = player.state();
    const facts = ({ character, label, thrown, faces }) => ({ character, label, thrown, faces });
    expect([view.today.day, sheetsOf(members), byId(notes), asks.map(facts), unsent]).toEqual([
      expected.phone.day,
      sheetsOf(withEveryStat(expected.phone.members, ruleSetNamed(expected.rules))),
      byId(expected.phone.notes),
      expected.phone.asks.map(facts),
      expected.phone.unsent?.parts ?? [],
    ]);

    // Its odds and its map need nothing from the GM either.
    const [input, ruleSet] = [partyForecastInput(view, members), ruleSetNamed(expected.rules)];
    expect(
      roleOddsIn(ruleSet, input, { orders: view.today.orders, roles: {} }).rolesFor(members[0]),
    ).not.toEqual([]);
    expect(view.standing.partWay).toEqual({ q: 0, r: 0 });

    const { referee, doc } = await openStored(frozen);
    copyInto(doc, own);
    await referee.review();
    copyInto(own, doc);
    expect(player.state()).toMatchObject({
      view: JSON.parse(JSON.stringify(referee.view)),
      unsent: [],
      refusals: [],
    });
    expect([sheetsOf(referee.view.members), referee.view.standing.supplies]).toEqual([
      sheetsOf(withEveryStat(members, ruleSetNamed(expected.rules))),
      view.standing.supplies,
    ]);
    if (moment !== 'morning') return;

    const { character, changes, rolls, note } = expected.phone.unsent;
    expect(referee.view.standing.supplies.rations).toBe(expected.phone.supplies.rations + 2);
    const relief = changes.find(({ kind }) => kind === 'relieve');
    const namesIn = (health) => health[relief.character].conditions.map(({ name }) => name);
    expect(namesIn(expected.phone.health)).toContain(relief.name);
    expect(namesIn(referee.view.standing.health)).not.toContain(relief.name);
    expect(referee.view.table.notes).toContainEqual(expect.objectContaining(note));
    expect(suggestionsOf(referee.game.record)).toHaveLength(1);
    await referee.play(setOut);
    const taken = referee.view.today.asks.filter((ask) => ask.character === character && ask.thrown);
    expect(taken.map(({ label, faces }) => ({ label, faces }))).toEqual(
      // An injury that the phone took off gives its pool another die.
      expect.arrayContaining(
        rolls.map(({ label, faces }) => ({ label, faces: expect.arrayContaining(faces) })),
      ),
    );
  });
});

test.each(CASES.filter(({ moment }) => moment === 'mid-turn'))(
  'format $format, $rules: a turn under way starts again with its dice, edits and tellings',
  async ({ frozen }) => {
    const { expected } = frozen;
    const { referee } = await openStored(frozen);
    expect(isOutdated(referee.game, ruleSetNamed(expected.rules).version)).toBe(true);
    // No release drew Red Hack's kind of weather, so that d100 alone is new.
    // Nor did one throw HitDice's d6s for a Lookout, or for a Leader who covers the Defender.
    const isNew = (sides) => sides === { 'red-hack': 100, 'hit-dice': 6 }[expected.rules];
    const noDice = {
      ...calmRandom('on'),
      chance: (sides) => (isNew(sides) ? 1 : expect.unreachable('a die was thrown again')),
    };
    const solo = new Solo(noDice, referee.game.record).play(restartTurn, setOut);
    const scenes = () => solo.game.run.events.filter(({ kind }) => kind === 'scene');
    while (
      phaseOf(solo.game.run) === 'scene' &&
      (expected.phase === 'camp' || scenes().length < expected.scenes.length)
    )
      solo.play(usualMove);

    // Those releases left a rolled 1 with its plural, and every count as a numeral.
    const counts = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
    const inNumerals = (text) =>
      text.replace(/\w+/g, (word) => counts.indexOf(word.toLowerCase()) + 1 || word);
    expect(scenes().map(({ text }) => inNumerals(text))).toEqual(
      expected.scenes.map(({ text }) => inNumerals(text.replace(' 1 feet ', ' 1 foot '))),
    );
    const kept = answeredOf(solo.game.run, 'dice').filter(
      ({ request }) => !/^weather-kind$|\/(lookout|cover-defend)\//.test(request.id),
    );
    expect(kept.flatMap(({ answer }) => answer)).toEqual(expected.dice.flatMap(({ faces }) => faces));
    expect(journeyShown(solo.game).supplies).toEqual(expected.now.supplies);
    expect(project(solo.game).table.notes.map(({ text }) => text)).toEqual(
      expect.arrayContaining(expected.scenes.flatMap(({ told }) => told ?? [])),
    );
  },
);

test('players’ notes stay in an old document until the record that holds them is saved', async () => {
  const [{ frozen }] = CASES;
  const database = await stored(frozen.gm);
  const [record, doc] = [
    await readRecord(database, frozen.expected.id),
    await readDocument(database, `gm-${frozen.expected.id}`),
  ];
  await started(record, doc, async () => false);
  const reopened = await started(record, doc);
  await reopened.takeOver('gm');
  expectWhole(reopened, frozen.expected);
  expect(doc.getMap('notes').size).toBe(0);
});

test('every hex’s notes and sites are in its key', () => {
  const { record } = JSON.parse(CASES[0].frozen.backup).content;
  Object.assign(record.world.lands['1,1'], { name: 'The Fen', notes: 'Eels.', sites: [] });
  const { lands } = migrate(structuredClone(record)).world;
  expect(lands['1,1'].sites).toMatchObject([
    { name: 'The Fen', tier: 'secret', opens: 'first', notes: 'Eels.' },
  ]);
  for (const [key, { notes, sites }] of Object.entries<{ notes: string; sites }>(record.world.lands)) {
    expect(lands[key].sites.map((site) => site.notes).join('')).toBe(notes);
    expect(lands[key].sites.slice(0, sites.length)).toMatchObject(
      sites.map(({ hidden, ...site }) => ({ ...site, tier: hidden ? 'hidden' : 'landmark' })),
    );
  }
});

test('a turn under way keeps the roles that it set out with, and a row that only named its table has no text', async () => {
  const { frozen } = CASES.find(({ moment }) => moment === 'mid-turn');
  const { record, document } = JSON.parse(frozen.backup).content;
  const [doc, [first, second]] = [new Y.Doc(), record.world.tables];
  Y.applyUpdate(doc, fromBase64(document));
  record.members[1].role = 'scout';
  doc.getMap('sheets').set('borrec/role', 'scout');
  first.entries.push({ name: 'Link', weight: 1, text: second.name, table: second.id });
  const { party, world } = (await started(migrate(record), doc)).game.record;
  expect([party.members[1].role, world.tables[0].entries.at(-1).text]).toEqual(['watch', '']);
});

describe('the first fixtures', () => {
  function expectFormat1({ record, document }) {
    const doc = new Y.Doc();
    Y.applyUpdate(doc, document);
    const solo = new Solo(calmRandom('later'), record);
    expect([
      record.table.name,
      record.history.finished.length,
      Object.keys(record.world.lands).length,
      record.table.seats.length,
    ]).toEqual(['The Saltmere Reach', 3, 360, 1]);
    expect(record.party.members.map(({ name }) => name)).toEqual([
      'Tamsin',
      'Borrec',
      'Wren',
      'Isaude',
      'Pike',
    ]);
    expect([solo.play(restartTurn, setOut).phase, record.turn.start.lost]).toEqual(['scene', true]);
    expect(project(solo.game).journal.map(({ lines }) => lines)).toMatchObject(
      [0, 1, 2].map((index) => doc.getMap('view').get(`turn/${index}`).lines),
    );
    expect(solo.finishDay().game.record.turn.start.day).toBe(5);
  }

  test('format 1, from a backup file', async () =>
    expectFormat1(await parseBackupFile(new Blob([fixture('format-1/backup.json')]))));

  test('format 1, from stored rows and from a phone’s sealed copy', async () => {
    const tables = withBytes(fixture('format-1/stored.json').toString());
    const [{ update: document }] = tables.updates;
    expectFormat1({ record: await readRecord(await stored(tables), tables.campaigns[0].id), document });
    expectFormat1(await openCopy(await keyFromPhrase(OWNER.phrase), tables.copies[0], document));
  });

  test('format 2, from a backup file', async () => {
    const { record } = await parseBackupFile(new Blob([fixture('format-2/backup.json')]));
    expect([turnsPlayed(record), unarchive(record, 0)[0].history.finished[20].start.day]).toEqual([37, 21]);
    expect(drawnAt(record.party.chart, { q: 0, r: 0 }).sites[0].name).toBe('Wickenford');
    expect(new Solo(calmRandom('later'), record).finishDay().game.record.turn.start.day).toBe(39);
  });
});

test.each([
  ['party.members.1.name', undefined, 'is missing'],
  ['world.lands.0,0.danger', 'high', 'should be number'],
  ['world.lands.0,0.terrain', 'lava', 'should be'],
  ['turn.start.supplies.rations', '30', 'should be number'],
  ['party.orders.course.heading', 9, 'should be'],
  ['table.seats', null, 'should be Array'],
  ['history', undefined, 'is missing'],
])('a record is refused with the field at fault: %s', (path, value, fault) => {
  const record = structuredClone(sampleRecord());
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], record)[keys.at(-1)] = value;
  expect(() => migrate(record)).toThrow(`“${path}” ${fault}`);
});

test('so is a logged answer that does not fit its question', () => {
  const record = structuredClone(new Solo().game.record);
  const [question] = Object.keys(record.turn.answers);
  record.turn.answers[question] = 'six';
  expect(() => migrate(record)).toThrow(`“turn.answers.${question}” should be Array`);
});

test('day 200 of 91 becomes the date that it stood for', () => {
  const { record } = JSON.parse(fixture('format-2/backup.json').toString()).content;
  const calendar = { season: 'spring', firstDay: 200, daysInSeason: 91 };
  expect(dateName(migrate({ ...record, calendar }).rules.calendar, 1)).toBe('Autumn 18');
});

test('a record of an old format is refused with the field at fault too', () => {
  const { record } = JSON.parse(fixture('format-2/backup.json').toString()).content;
  expect(() => migrate({ ...record, members: undefined })).toThrow('“members” is missing');
  expect(() => migrate({ ...record, seats: 3 })).toThrow('seats” should be Array');
});
