import type { Scenario } from '../../content/sample';
import { fillIn } from '../../engine/contract/fields';
import { MET } from '../../engine/travel/key-scenes';
import { hexToKey } from '../../hex/hex';
import { ruleSetNamed } from '../../rules';
import { USUAL_CALENDAR } from '../../world/calendar';
import { addSightings, BLANK_CHART } from '../../world/chart';
import { NO_ADDITIONS, withNewSiteIds } from '../../world/world';
import { settleInk } from '../moves/inking';
import { RULES_OWN_SCALE } from '../../hex/scale';
import { freshInk } from './ink';
import { FORMAT } from './format';
import type { GmRecord, Random } from './record';
import { openTurn } from './new-turn';
import { sitesOf } from '../../world/key';

export function newCampaign(
  scenario: Scenario,
  { device, phrase }: { device: string; phrase: string },
  random: Random,
): GmRecord {
  const { name, rules, file, home, supplies, rumours = [], scale = RULES_OWN_SCALE } = scenario;
  const ruleSet = ruleSetNamed(rules, file);
  const settings = fillIn(ruleSet.settings);
  const journey = {
    day: 1,
    position: home,
    believed: home,
    lost: false,
    supplies,
    health: {},
    memory: { public: {}, secret: {} },
  };
  const [id, turn] = [random.newId(), openTurn({ id: rules, file }, journey, random)];
  const lands = withNewSiteIds(scenario.world.lands, () => random.newId());
  const newIds = new Map(
    sitesOf(scenario.world.lands).map(({ site }, index) => [site.id, sitesOf(lands)[index]?.site.id]),
  );
  const reminders = (scenario.world.reminders ?? []).map((each) =>
    each.site ? { ...each, site: newIds.get(each.site) } : each,
  );
  const world = { ...NO_ADDITIONS, ...scenario.world, lands, reminders };
  for (const site of lands[hexToKey(home)]?.sites ?? []) MET.set({ journey }, site.id, true);
  const record: GmRecord = {
    format: FORMAT,
    id,
    table: {
      name,
      stamp: { epoch: 1, device, revision: 0 },
      inherited: null,
      overtakenBy: null,
      phrase,
      relay: null,
      hideOdds: false,
      rollForPhoneless: true,
      seats: [],
      appliedChanges: [],
      refusals: [],
      changes: 0,
    },
    rules: { id: rules, ...(file && { file }), settings, numbers: {}, calendar: USUAL_CALENDAR, scale },
    world,
    party: {
      members: scenario.characters.map((each) => ({
        ...each,
        stats: fillIn(ruleSet.stats, each.stats),
        holder: null,
        notes: '',
      })),

      modifiers: [],
      orders: { ...scenario.orders, values: fillIn(ruleSet.orders(settings), scenario.orders.values) },
      chart: addSightings(BLANK_CHART, world.lands, [
        ...scenario.lore,
        { lesson: 'visited', hex: home },
        { lesson: 'seen', hex: home, radius: 1 },
      ]),
      ink: freshInk(journey, 'whole'),
    },
    history: {
      archives: [],
      finished: [],
      previousTurn: null,
      notes: rumours.map((rumour) => ({ ...rumour, id: random.newId(), author: 'Rumour' })),
      mapSince: 0,
      mapsLaid: 0,
      replacedMaps: [],
    },
    turn,
  };
  return settleInk(null, record, random);
}
