import { outfitOf } from '../../content/outfits';
import { weatherToKeep } from '../../content/weather/almanac';
import { fillIn } from '../../engine/contract/fields';
import type { RuleSet } from '../../engine/contract/rule-set';
import { FALLEN } from '../../engine/mechanics/casualties';
import { Refusal } from '../../engine/refusal';
import { questionOf } from '../../engine/runner/requests';
import type { Condition, Health, Journey } from '../../engine/state/journey';
import { milesToUnit, type Scale } from '../../hex/scale';
import { type ChosenRules, ruleSetOf } from '../../rules';
import type { Values } from '../../world/land';
import { answeredOf, morningShown, phaseOf } from '../progress';
import { turnsPlayed } from '../record/archiving';
import { openTurn } from '../record/new-turn';
import type { PutAway } from '../record/put-away';
import { amended, type GmRecord } from '../record/record';
import { refitted } from '../record/refitting';
import type { Game } from '../replay';
import type { Move } from './play';
import { liesBesideLog } from './undo';

function kept<Value>(from: Record<string, Value>, keeps: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(from).filter(([key]) => keeps(key)));
}

function isFall({ kind }: Condition): boolean {
  return FALLEN.some(({ id }) => id === kind);
}

function putAwayOf(
  { record: { rules, party, world }, run }: Game,
  { day, health, supplies, memory }: Journey,
): PutAway {
  const { state } = ruleSetOf(rules);
  const dice = answeredOf(run, 'dice').map(({ request, answer }) => [questionOf(request), answer] as const);
  return {
    file: (rules.next ?? rules).file,
    draft: rules.draft,
    settings: rules.settings,
    numbers: rules.numbers,
    terrains: Object.fromEntries(
      world.terrains.flatMap(({ id, numbers }) => (numbers ? [[id, numbers]] : [])),
    ),
    orders: party.orders.values,
    modifiers: party.modifiers,
    sheets: Object.fromEntries(
      party.members.map(({ id, stats, role, modifiers }) => [id, { stats, role, modifiers }]),
    ),
    health,
    supplies,
    memory: { public: memory.public, secret: kept(memory.secret, (key) => key in state.secret) },
    left: { day, dice: Object.fromEntries(dice) },
  };
}

/** On a later day, the weather, the ground half covered and that dawn's dice are stale. */
function takenOut(id: string, earlier: PutAway, today: number): PutAway {
  if (earlier.left?.day === today) return earlier;
  const { file, supplies, memory } = earlier;
  const { leftovers } = ruleSetOf({ id, file });
  const lasts = (key: string): boolean => !leftovers.includes(key);
  return {
    ...earlier,
    supplies: kept(supplies, lasts),
    memory: { public: kept(memory.public, lasts), secret: kept(memory.secret, lasts) },
    left: undefined,
  };
}

/** For rules that the campaign has not been played by. A ready character has numbers for each. */
function firstTime(chosen: ChosenRules): PutAway {
  const { characters, supplies } = outfitOf(chosen);
  return {
    settings: {},
    numbers: {},
    terrains: {},
    orders: {},
    modifiers: [],
    sheets: Object.fromEntries(
      characters.map(({ id, stats, role, modifiers }) => [id, { stats, role, modifiers }]),
    ),
    health: {},
    supplies,
    memory: { public: {}, secret: {} },
  };
}

/** As the latest rules that counted it had it. Rules are put away in the order in which they were left. */
function latestCount(rules: GmRecord['rules'], journey: Journey, need: 'food' | 'water'): number | undefined {
  const played = [
    ...Object.entries(rules.putAway ?? {}).map(([id, { file, supplies }]) => ({ id, file, supplies })),
    { id: rules.id, file: rules.file, supplies: journey.supplies },
  ];
  const counts = played.flatMap((each) => {
    const supply = ruleSetOf(each).provisions[need];
    return supply ? (each.supplies[supply] ?? 0) : [];
  });
  return counts.at(-1);
}

/** Where the party is, what it has to eat and drink, who has fallen and today's weather are the story's, and not the rules'. */
function carriedOver(
  { record: { rules }, run }: Game,
  journey: Journey,
  to: RuleSet,
  found: PutAway,
): Journey {
  const [from, weather] = [ruleSetOf(rules), weatherToKeep(run)];
  const { within: _within, believedWithin: _believedWithin, ...rest } = journey;
  const provisions = (['food', 'water'] as const).flatMap((need) => {
    const [count, supply] = [latestCount(rules, journey, need), to.provisions[need]];
    return supply && count !== undefined ? [[supply, count] as const] : [];
  });
  const health = Object.keys({ ...journey.health, ...found.health }).map((id): [string, Health] => {
    const { conditions = [], tracks = {} } = found.health[id] ?? {};
    const falls = journey.health[id]?.conditions.filter(isFall) ?? [];
    return [id, { tracks, conditions: [...conditions.filter((each) => !isFall(each)), ...falls] }];
  });
  return {
    ...rest,
    supplies: { ...found.supplies, ...Object.fromEntries(provisions) },
    health: Object.fromEntries(health),
    memory: {
      public: { ...found.memory.public, ...weather.public },
      secret: {
        ...kept(journey.memory.secret, (key) => !(key in from.state.secret)),
        ...found.memory.secret,
        ...weather.secret,
      },
    },
  };
}

/** The hexes stay the size that they were, though each rule set has a size of its own. */
function sameScale({ rules, world }: GmRecord, to: RuleSet, settings: Values): Scale {
  if (world.numbering.gridMiles) return rules.scale;
  const { unit } = rules.scale;
  const sizeOf = (miles: number): number => Math.max(1, Math.round(milesToUnit(miles, unit)));
  const size = rules.scale.size ?? sizeOf(ruleSetOf(rules).milesPerHex(rules.settings));
  return { unit, size: size === sizeOf(to.milesPerHex(settings)) ? null : size };
}

export function refuseSwitch({ record: { turn }, run }: Game): string | null {
  return turn.frozen || turn.start.part || phaseOf(run) !== 'orders'
    ? 'Rules can be changed only at dawn. Finish this day, or undo it, first.'
    : null;
}

/** Plays on by other rules, from this dawn. */
export function switchRules(chosen: ChosenRules): Move {
  return (game, random) => {
    const { record } = game;
    const { rules, party, world, turn } = record;
    if (chosen.id === rules.id) return record;
    const refusal = refuseSwitch(game);
    if (refusal) throw new Refusal(refusal);
    const { [chosen.id]: earlier, ...others } = rules.putAway ?? {};
    const [found, file] = earlier
      ? [takenOut(chosen.id, earlier, turn.start.day), earlier.file]
      : [firstTime(chosen), chosen.file];
    const now = { id: chosen.id, file };
    const to = ruleSetOf(now);
    const { gridMiles } = world.numbering;
    const settings = fillIn(to.settings, {
      ...found.settings,
      ...(gridMiles && to.gridlessSettings(gridMiles)),
    });
    // With its dawn played, which a rules file remembers, and so does not play again on coming back today.
    const morning = morningShown(game);
    const start = carriedOver(game, morning, to, found);
    const switched = amended(record, {
      world: {
        terrains: world.terrains.map(({ numbers: _numbers, ...terrain }) => {
          const numbers = found.terrains[terrain.id];
          return { ...terrain, ...(numbers && { numbers }) };
        }),
      },
      party: {
        members: party.members.map((member) => ({
          ...member,
          ...(found.sheets[member.id] ?? { stats: {}, role: null, modifiers: [] }),
        })),
        modifiers: found.modifiers,
        orders: { ...party.orders, values: found.orders },
      },
      history: { previousTurn: null },
    });
    const { stepIns, told, question } = turn;
    return refitted({
      ...switched,
      rules: {
        ...now,
        settings,
        numbers: found.numbers,
        draft: found.draft,
        calendar: rules.calendar,
        scale: sameScale(record, to, settings),
        since: turnsPlayed(record),
        putAway: { ...others, [rules.id]: putAwayOf(game, morning) },
      },
      // What the GM has added this morning stays. The hand edits are part of its start by now.
      turn: {
        ...openTurn(now, start, random),
        answers: found.left?.dice ?? {},
        stepIns,
        told,
        question,
        decisions: turn.decisions.filter((decision) => liesBesideLog(decision) && !decision.secret),
      },
    });
  };
}
