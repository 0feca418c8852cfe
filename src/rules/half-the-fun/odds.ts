import { sum } from '../../dice/dice';
import { type CheckPreview, healthOf, look, people, type Procedure, type RoleOdds } from '../../engine';
import { chanceOf, chanceOfTeam, hungerOf } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import { neighbour } from '../../hex/hex';
import { guidingPath, hasTown } from '../../world/land';
import { CHECKS } from './checks';
import { tire } from './conditions';
import { dcOf, DUTIES, DUTY_IDS, type DutyId, holdersOf, performanceOf, teamFor, whyBarred } from './duties';
import type { Traveller } from './fields';
import { milesAlong } from './offset';
import { chanceOfGround, milesFor } from './pace';
import { plannedSteps } from './stretch';
import { explorationDc } from './terrain';
import type { Day } from './today';
import { weatherSaves } from './weather';

/** The land that today is likely to be judged in. */
interface Ahead {
  /** Where the day's usual distance ends. */
  camp: Spot;
  needsNavigator: boolean;
}

type Branch = [likelihood: number, day: Day];

/** Each doubles the branches, and the aid of any more is not worth telling apart. */
const MOST_SAVES = 6;

const NO_NAVIGATOR = 'Nobody is navigating, so the party will be lost as soon as it is off the paths.';

/** Ours: what a pass is worth here, where a day's food is 1; and why. */
function stakesOf(day: Day, { camp, needsNavigator }: Ahead): Record<DutyId, [worth: number, why: string]> {
  // Roles carry over, so even safe ground counts for something.
  const risk = Math.max(1, day.stretch.perilous.danger) / 2;
  return {
    navigate: needsNavigator
      ? [4, 'Off the paths, a miss costs the day and more.']
      : [
          day.orders.activity === 'travel' ? 1.5 : 0,
          'Not needed today, but ready for when the party leaves the path.',
        ],
    forage:
      dcOf(day, 'forage', camp) === null
        ? [0, 'Not needed: there is food for the asking.']
        : [hungerOf(day, day.orders), 'Saves a day’s rations.'],
    watch: [1.2 * risk, 'Keeps an encounter from being an ambush.'],
    sneak: [0.5 * risk, 'Makes the party harder to notice.'],
    camouflage: [camp.place.danger > 0 && !hasTown(camp.place) ? 0.6 : 0, 'May turn a night encounter away.'],
    perform: [0, 'Gives every other role a bonus.'],
    rally: [0.5, 'Makes the extra distance likelier.'],
    bless: [0.25, 'Doubles the night’s healing.'],
    explore: [3, 'A miss costs another day.'],
    map: [1, 'Helps whenever the party comes back.'],
    survey: [0.5, 'Learns a neighbour’s Danger.'],
  };
}

function chanceWithAid(day: Day, duty: DutyId, spot: Spot): number {
  const team = teamFor(day, duty, spot);
  if (!team) return 0;
  // The Watch faces a Stealth that is not yet rolled; the exploration DC stands in for it.
  team.lead.target ??= explorationDc(day.stretch.perilous, day);
  return chanceOfTeam(team);
}

/** How the morning can go for these characters: the bard's performance, then their saves against the weather. */
function morningsOf(day: Day, characters: Traveller[]): Branch[] {
  const [bard] = holdersOf(day, 'perform', day.start.drawn);
  const performs = chanceWithAid(day, 'perform', day.start);
  const saves = weatherSaves(day).filter(({ character }) => characters.includes(character));
  const after = (before: Day, { id }: Traveller, saved: boolean): Day => {
    const journey = structuredClone(before.journey);
    tire(healthOf(journey, id), 1, !saved);
    return { ...before, journey };
  };
  return saves.slice(0, MOST_SAVES).reduce<Branch[]>(
    (branches, save) =>
      branches.flatMap(([likelihood, before]): Branch[] => [
        [likelihood * chanceOf(save), after(before, save.character, true)],
        [likelihood * (1 - chanceOf(save)), after(before, save.character, false)],
      ]),
    [
      [performs, { ...day, bard: bard && performanceOf(bard) }],
      [1 - performs, day],
    ],
  );
}

/** The Danger where the party stands can be known to it. All else turns on land that it has not measured. */
function hingeOf({ stretch, start }: Day, duty: DutyId): CheckPreview['hinge'] {
  return stretch.last === start.place && (duty === 'camouflage' || !DUTIES[duty].dc) ? 'danger' : 'land';
}

function previewOf(day: Day, duty: DutyId, ahead: Ahead): CheckPreview | null {
  const [holders, [stake, why]] = [holdersOf(day, duty, day.start.drawn), stakesOf(day, ahead)[duty]];
  // These two fail if nobody tries them, which the party should see.
  const vital = duty === 'navigate' || duty === 'forage';
  if (holders.length === 0 && !(vital && stake > 0)) return null;
  const spot = duty === 'forage' || duty === 'camouflage' ? ahead.camp : day.start;
  const mornings: Branch[] = DUTIES[duty].role === 'inspiration' ? [[1, day]] : morningsOf(day, holders);
  const chance = sum(
    mornings.map(([likelihood, morning]) => likelihood * chanceWithAid(morning, duty, spot)),
  );
  const needless = duty === 'navigate' ? !ahead.needsNavigator : vital && dcOf(day, duty, spot) === null;
  const [die, ...helpersDice] = holders.map(({ id }) => `${duty}/${id}`);
  return {
    die,
    helpersDice,
    label: CHECKS[duty].label,
    role: DUTIES[duty].role,
    who: holders.map(({ id }) => id),
    chance: needless || duty === 'watch' ? null : chance,
    needless,
    ...(duty === 'navigate' && !needless && holders.length === 0 && { warning: NO_NAVIGATOR }),
    hinge: holders.length === 0 || duty === 'perform' ? null : hingeOf(day, duty),
    worth: stake * chance,
    why,
  };
}

function groundCovered(day: Day, rally: CheckPreview | undefined): CheckPreview[] {
  const inspired = rally?.chance ?? 0;
  return ['Full distance', 'Extra distance'].map((label, extra) => ({
    label,
    role: '',
    who: [],
    chance: inspired * chanceOfGround(day, true, extra) + (1 - inspired) * chanceOfGround(day, false, extra),
    hinge: rally && extra > 0 ? 'land' : null,
    worth: 0,
    why: '',
  }));
}

/** P3: whether the party sets out by no path, or can enter a hex by none with the best of its pace die. */
function* mayLeavePaths(day: Day): Procedure<boolean> {
  const steps = yield* plannedSteps(day);
  const miles = milesFor(day, day.orders.pace === 'fast' ? 1 : 0);
  let hex = day.journey.position;
  for (const [taken, way] of steps.entries()) {
    const place = yield* look(hex);
    if (!place || (taken > 0 && milesAlong(day, steps[0] ?? way, taken + 1) > miles)) break;
    if (!guidingPath(place, way)) return true;
    hex = neighbour(hex, way);
  }
  return false;
}

function* foresee(day: Day): Procedure<Ahead> {
  const { stretch, journey, start } = day;
  return {
    camp: { place: stretch.last, drawn: start.drawn },
    needsNavigator: journey.lost || (yield* mayLeavePaths(day)),
  };
}

export function* weighUp(morning: Day): Procedure<RoleOdds> {
  const ahead = yield* foresee(morning);
  // A duty's odds depend only on who holds its role and who inspires, so a search over roles can reuse them.
  const known = new Map<string, CheckPreview | null>();
  return {
    rolesFor({ id }) {
      const character = people(morning.party).find((each) => each.id === id);
      const duties = character ? DUTY_IDS.filter((duty) => !whyBarred(morning, duty, character)) : [];
      return [...new Set(duties.map((duty) => DUTIES[duty].role))];
    },
    allows: () => true,
    previews(roles) {
      const day = { ...morning, roles };
      const holding: Record<string, string> = {};
      for (const { id } of people(day.party))
        holding[roles[id] ?? ''] = `${holding[roles[id] ?? ''] ?? ''} ${id}`;
      const previewFor = (duty: DutyId): CheckPreview | undefined => {
        const key = `${duty}${holding[DUTIES[duty].role] ?? ''}/${holding.inspiration ?? ''}`;
        if (!known.has(key)) known.set(key, previewOf(day, duty, ahead));
        return known.get(key) ?? undefined;
      };
      const [duties, rally] = [DUTY_IDS.flatMap((duty) => previewFor(duty) ?? []), previewFor('rally')];
      return day.orders.activity === 'travel' ? [...groundCovered(day, rally), ...duties] : duties;
    },
  };
}
