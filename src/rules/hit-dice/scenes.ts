import { type Modifier, optionsOf, type Procedure, whole } from '../../engine';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/mechanics';
import { enterHex, isAtCentre, stepOnSubHexes, trekOf } from '../../engine/travel';
import { rollOf, withFavor } from './checks';
import { type Rank, RANKS, SUB_HEXES, type T } from './fields';
import { tell } from './sentences';
import { displace, exitsOf, type March, survey } from './today';

const SAVES = { kinds: optionsOf(RANKS), against: whole('dc', 'DR', 3, 0, 20) };

/** `help` counts on every save that the GM calls for. */
export function* playScene(
  march: March,
  text: SceneText,
  { help, ...staging }: Staging & { help?: Modifier[] } = {},
): Procedure<Outcome> {
  const before = march.orders;
  let [fled, changed] = [false, before];
  const stage: Stage<T, Rank> = {
    turn: march,
    underWay: !march.inCamp && march.over !== 'day',
    moving: true,
    saves: SAVES,
    *saveBy(hero, { value: rank, label }, dr, id) {
      const task = { group: 'feature', label, rule: 'Dice', rank, dr, help, shows: 'total' } as const;
      return withFavor(march, { ...rollOf(march, hero, (yield* survey(march)).terrain, task), id });
    },
    exits: () => exitsOf(march),
    flee(direction) {
      fled = true;
      stepOnSubHexes(march, SUB_HEXES, direction);
      displace(march);
    },
    halt() {
      if (!fled) march.over = 'day';
    },
    reorder({ orders, course }) {
      changed = orders;
      march.course = course;
      march.orders = { ...orders, activity: before.activity, travel: before.travel };
    },
  };
  const outcome = yield* stageScene(stage, text, staging);
  // H24: this turn's dice were thrown for the old orders, so another activity or conveyance begins with the next.
  if (changed.activity !== before.activity || changed.travel !== before.travel) {
    march.over = changed.activity === 'stay' ? 'day' : 'turn';
    yield tell('reordered', changed);
  }
  return outcome;
}

/** Tells the steps taken since it was last called. */
export function* reportTrek(march: March, tokens = 0): Procedure {
  const { ways, from } = march.trek;
  const trek = yield* trekOf(march, ways, from, isAtCentre(march, 'believed'));
  yield tell('travelled', { miles: (ways.length * march.hexMiles) / SUB_HEXES, trek, tokens });
  march.trek = { ways: [], from: march.journey.believed };
}

/** After a step that may have led into another tile. */
export function enterTile(march: March): Procedure {
  return enterHex(march, (scene, staging) => playScene(march, scene, staging));
}
