import { describe, expect, test } from 'vitest';
import { hide } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, makeCamp } from '../../../src/campaign/moves/play';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { shownMap } from '../../../src/campaign/view/shown-map';
import { linesOf } from '../../../src/campaign/view/stories';
import { sampleJourney } from '../../../src/content/sample';
import { hexToKey } from '../../../src/hex/hex';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { compile } from '../../../src/rules/own';
import { redHack } from '../../../src/rules/red-hack';
import { partyLandscape, partyPicture } from '../../../src/ui/map/party-map';
import { addSightings, BLANK_CHART, type KnownHex } from '../../../src/world/chart';
import { archiveChart } from '../../../src/world/chart-archive';
import { rulesWith } from '../rules/own/files';
import { navigator, ORIGIN, playDay, type Scenario, uniformLands } from '../support/day';
import { calmRandom } from '../support/random';
import { northward } from '../support/forecast-input';
import { OWNER, Solo } from '../support/table';

const told = ({ events }) => events.flatMap((event) => linesOf(event, {}));
const toldText = (day) =>
  told(day)
    .flatMap(({ text }) => text ?? [])
    .join(' ');

describe('a lost party is told what fits its own map', () => {
  /** It believes that it is at the origin, and is to the south. */
  function astray(drawn, truly, scenario: Scenario = {}) {
    const lands = uniformLands({ terrain: drawn, danger: 0 });
    lands['0,3'].terrain = truly;
    const chart = addSightings(BLANK_CHART, lands, [{ lesson: 'seen', hex: ORIGIN, radius: 1 }]);
    const journey = { position: { q: 0, r: 3 }, lost: true };
    return playDay({ lands, chart, journey, orders: { activity: 'stay' }, ...scenario });
  }
  const forager = (face) => ({
    party: [{ role: 'forager', stats: { survival: 0 } }],
    dice: { 'forage/a': face },
  });

  test.each([
    ['forest', 'farmland', 'with a Forager', forager(15)],
    ['forest', 'farmland', 'with none', {}],
    ['farmland', 'forest', 'with a Forager', forager(15)],
  ])('p48: in %s by its map and in %s in truth, %s', (drawn, truly, _, scenario) => {
    expect(told(astray(drawn, truly, scenario))).toEqual(told(astray(drawn, drawn, scenario)));
  });

  test('p48: the true hex still decides who is fed', () => {
    const rationsAfter = (drawn, truly) => astray(drawn, truly, forager(1)).journey.supplies.rations;
    expect([rationsAfter('forest', 'farmland'), rationsAfter('farmland', 'forest')]).toEqual([20, 16]);
    const journey = { position: { q: 0, r: 3 }, lost: true, supplies: {} };
    expect(astray('forest', 'farmland', { journey }).journey.health.a.tracks).toEqual({});
  });

  test('r34: a column that the true land lacks reads as a pass', () => {
    const columns = (truly) =>
      told(
        astray('desert', truly, {
          ruleSet: redHack,
          orders: {},
          party: [{ role: 'leader' }],
          dice: { 'travel-0/a': 12, 'move-0/a': 6 },
        }),
      )
        .filter(({ kind }) => kind === 'check')
        .slice(0, 2);
    expect(columns('plains')).toMatchObject([
      { label: 'Hazard', passed: true },
      { label: 'Travail', passed: true },
    ]);
    expect(columns('plains')).toEqual(columns('desert'));
  });
});

describe('at a landmark that is missing', () => {
  function marchOn(ending: string) {
    const lands = uniformLands({ danger: 0 });
    lands['0,-1'].sites.push({
      id: 'tower',
      name: 'Lookout',
      kind: 'tower',
      tier: 'landmark',
      notes: '',
      description: '',
    });
    Object.assign(lands['0,1'], { terrain: 'swamp', name: 'The Sinks' });
    return playDay({
      lands,
      party: [navigator(0)],
      course: { destination: { q: 0, r: -1 } },
      dice: { 'navigate/a': 1, 'stray/0': 4 },
      endings: [{ ending }],
    });
  }

  test('a party that is told it is lost does not read that it got there, that day or the next', () => {
    expect(toldText(marchOn('carry-on'))).toContain(
      'north, to Lookout. The party has reached its destination.',
    );
    const warned = marchOn('warn');
    expect(toldText(warned)).toContain('You are lost. Travelled 12 miles north, still lost.');
    expect(toldText(warned)).not.toMatch(/Lookout|reached/);
    const onward = { course: { heading: 3 }, dice: { 'navigate/a': 1, 'stray/0': 4 } } as const;
    expect(toldText(warned.next(onward))).toContain('south, still lost.');
    // The GM has put the party right by hand, and it strays anew.
    const placed = { ...warned.journey, lost: false, believed: warned.journey.position };
    expect(toldText(warned.next({ ...onward, journey: placed }))).not.toContain('lost');
  });

  test('the GM alone reads the true hex', () => {
    const day = marchOn('warn');
    expect(day.notes).toContain(
      'They are really 2 hexes south of where they think, in the swamp (The Sinks).',
    );
    expect(toldText(day)).not.toMatch(/swamp|Sinks/);
  });
});

describe('on a road that it did not expect', () => {
  function marchOn(ending: string, sites = []) {
    const lands = uniformLands({ danger: 0 });
    lands['0,-2'].sites.push(...sites);
    const chart = addSightings(BLANK_CHART, lands, [{ lesson: 'seen', hex: ORIGIN, radius: 3 }]);
    for (const land of Object.values(lands)) land.paths = { road: [1, 4] };
    const journey = { position: { q: 0, r: 3 }, lost: true };
    const endings = Array.from({ length: 9 }, () => ({ ending }));
    const ruleSet = compile(rulesWith({}));
    return playDay({ ruleSet, lands, chart, journey, endings, course: { heading: 0 } });
  }

  test.each(['carry-on', 'warn'])('the GM who answers %s is not asked again that turn', (ending) => {
    const day = marchOn(ending);
    expect(day.miles).toBeGreaterThanOrEqual(12);
    expect(day.scenes.map(({ about }) => about)).toEqual(['met:road']);
  });

  test('a place that is missing is still news', () => {
    const { scenes } = marchOn('carry-on', [
      { id: 'tower', name: 'Lookout', kind: 'tower', tier: 'landmark', notes: '', description: '' },
    ]);
    expect(scenes.map(({ about }) => about)).toEqual(['met:road', 'missed:tower']);
  });
});

describe('the party’s map', () => {
  /** On a route north, it strays for two days if its Navigator is poor. */
  function twoDaysOut(survival: number) {
    const sample = sampleJourney();
    const characters = [{ ...sample.characters[0], stats: { survival } }];
    const world = { ...sample.world, lands: uniformLands({ terrain: 'plains', danger: 0 }, 9) };
    const random = calmRandom();
    return new Solo(random, newCampaign({ ...sample, characters, world, lore: [] }, OWNER, random))
      .play(draftOrders({ course: { ...northward(6), route: { ...northward(6).route, byPlayers: true } } }))
      .finishDay()
      .finishDay();
  }
  function drawn(solo: Solo) {
    const view = project(solo.game);
    const { landscape, route } = partyPicture(
      view,
      [],
      halfTheFun,
      partyLandscape(view, halfTheFun, undefined),
    );
    return { trail: landscape.trail.map(hexToKey), route: route.map(hexToKey) };
  }

  test('once the way is found, its trail keeps to the hexes entered, and its route starts where it stands', () => {
    const solo = twoDaysOut(-20);
    expect(drawn(solo).trail).toEqual(['0,0', '0,-1', '0,-2']);
    solo.play(({ record }) =>
      amended(record, {
        party: {
          members: record.party.members.map((each) => ({ ...each, stats: { ...each.stats, survival: 30 } })),
        },
      }),
    );
    solo.play(draftOrders({ values: { activity: 'stay' } })).finishDay();
    const { trail, route } = drawn(solo);
    expect(trail).toEqual(['0,0', '0,1', '0,2']);
    expect(route.slice(0, 2)).toEqual(['0,2', '0,-1']);
  });

  test('its trail starts on this map', () => {
    const solo = twoDaysOut(30).play(({ record }) => amended(record, { history: { mapSince: 1 } }));
    expect(drawn(solo).trail).toEqual(['0,-1', '0,-2']);
  });

  test('a sketch is not told by the order of the hexes, or of its fields', () => {
    const plain: KnownHex = { terrain: 'plains', paths: { river: [0, 3], road: [4, 1] }, sites: [] };
    const sketch: KnownHex = { sites: [], paths: { road: [1, 4], river: [0, 3] }, terrain: 'plains' };
    const sure = { ...BLANK_CHART, known: { '0,0': plain, '0,1': plain } };
    const lost = { ...BLANK_CHART, known: { '0,1': plain }, sketched: { '0,0': sketch } };
    const shown = (chart) => JSON.stringify([shownMap(chart), shownMap(archiveChart(chart))]);
    expect(shown(lost)).toBe(shown(sure));
  });

  test('sketches look like the rest of it when it is archived, played on, undone and partly hidden', () => {
    const [sure, lost] = [twoDaysOut(30), twoDaysOut(-20)];
    const mapOf = ({ game }) => JSON.stringify([project(game).map, project(game).archived.blocks]);
    const steps = [
      (solo) =>
        solo.play(({ record }) => amended(record, { party: { chart: archiveChart(record.party.chart) } })),
      (solo) => solo.play(undoDecision),
      (solo) => solo.play(makeCamp).finishDay().finishDay(),
      (solo) =>
        solo.play(
          hide([
            { q: 0, r: -2 },
            { q: 1, r: -2 },
          ]),
        ),
    ];
    for (const step of steps) expect(mapOf(step(lost))).toBe(mapOf(step(sure)));
    expect(lost.game.record.turn.start.position).toEqual({ q: 0, r: 4 });
  });
});
