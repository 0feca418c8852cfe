import type { Setting } from '../../content/sample';
import { fillIn } from '../../engine/fields';
import { ruleSetNamed } from '../../rules';
import { USUAL_CALENDAR } from '../../world/calendar';
import { addSightings, BLANK_CHART } from '../../world/chart';
import { withNewSiteIds } from '../../world/world';
import { FORMAT } from './format';
import type { GmRecord, Luck } from './record';
import { openTurn } from './new-turn';

export function newCampaign(
  setting: Setting,
  { device, phrase }: { device: string; phrase: string },
  luck: Luck,
): GmRecord {
  const { name, rules, home, supplies } = setting;
  const ruleSet = ruleSetNamed(rules);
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
  const [id, turn] = [luck.newId(), openTurn(rules, journey, luck)];
  const world = { ...setting.world, lands: withNewSiteIds(setting.world.lands, () => luck.newId()) };
  return {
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
    rules: { id: rules, settings, numbers: {}, calendar: USUAL_CALENDAR },
    world,
    party: {
      members: setting.characters.map((each) => ({
        ...each,
        stats: fillIn(ruleSet.stats, each.stats),
        holder: null,
        notes: '',
      })),

      modifiers: [],
      orders: { ...setting.orders, values: fillIn(ruleSet.orders(settings), setting.orders.values) },
      chart: addSightings(BLANK_CHART, world.lands, [
        ...setting.lore,
        { lesson: 'visited', hex: home },
        { lesson: 'seen', hex: home, radius: 1 },
      ]),
    },
    history: {
      volumes: [],
      finished: [],
      previousTurn: null,
      notes: [],
      mapSince: 0,
      mapsLaid: 0,
      replacedMaps: [],
    },
    turn,
  };
}
