import { sum } from '../../dice/dice';
import { seededChance } from '../../dice/seeded';
import type { Terrain } from '../../world/land';
import type { Air, Almanac, Clime, RuledWeather, Severity } from '../../engine/contract/almanac';
import { asTold, weatherTold } from '../../engine/mechanics/told-weather';
import type { Run } from '../../engine/runner/run';
import type { Memory } from '../../engine/state/journey';
import type { Turn } from '../../engine/state/turn';
import { capitalised } from '../../engine/text/words';
import { climeOf, LANDSCAPES } from './climes';
import { KINDS } from './names';

const WEATHERS = Object.entries(KINDS).flatMap(([kind, { names, ...shared }]) =>
  Object.entries(names).map(([id, [name, detail, range]]) => ({
    id,
    kind,
    name,
    detail,
    ...shared,
    ...range,
  })),
);
type Weather = (typeof WEATHERS)[number];

function weatherWith(id: unknown): Weather | undefined {
  return WEATHERS.find((each) => each.id === id);
}

/** A name rests for this many days, if another will do. */
const REST = 7;
/** How many times as likely a name is for having yesterday's air, and for belonging to this land. */
const [FOLLOWING, LOCAL] = [3, 3];
/** Where no rule says how bad the weather is, one day in so many is foul. */
const FOUL_ONE_IN = 4;
/** Remembered for a day whose weather had no name here. */
const UNNAMED = '-';
const RANKS: Record<Severity, number> = { fair: 0, foul: 1, storm: 2 };

/** How yesterday's air leads into today's weather: when it ends, and when it goes on as less, as much or more. */
const LEADS: Partial<Record<Air, { ends: string; eases?: string; holds?: string; worsens?: string }>> = {
  rain: {
    ends: 'The rain passes, leaving',
    eases: 'The rain eases to',
    holds: 'Wet again, with',
    worsens: 'Wetter still, with',
  },
  snow: {
    ends: 'The snow gives way to',
    eases: 'The storm slackens to',
    holds: 'On top of yesterday’s snow, the day brings',
    worsens: 'Worse follows the snow, with',
  },
  heat: {
    ends: 'The heavy air shifts, bringing',
    eases: 'A little cooler, with',
    worsens: 'Hotter still, with',
  },
  dust: {
    ends: 'The dust settles, leaving',
    eases: 'The storm thins to',
    worsens: 'The wind rises, bringing',
  },
  wind: { ends: 'The wind backs and brings', holds: 'No let-up, with' },
  fog: { ends: 'The fog gives way to', holds: 'Another blind day, with' },
  sleet: { ends: 'The last slush goes, and the day brings' },
  thunder: { ends: 'The thunder rolls away, leaving', holds: 'The storm circles back as' },
};

function leadInto(today: Weather, yesterday: Weather | undefined, clime: Clime): string | undefined {
  if (!yesterday) return undefined;
  const [leads, change] = [LEADS[yesterday.air], RANKS[today.severity] - RANKS[yesterday.severity]];
  if (today.air === yesterday.air) return leads?.[change < 0 ? 'eases' : change > 0 ? 'worsens' : 'holds'];
  if (change > 0) return yesterday.air === 'heat' ? 'The heat breaks in' : 'The weather turns, bringing';
  if (yesterday.air === 'snow' && clime === 'cold') return 'Yesterday’s snow lies, and the day brings';
  if (yesterday.air === 'sleet' && clime === 'cold') return 'The slush freezes hard, and the day brings';
  return leads?.ends;
}

const SPELLS: Partial<Record<Air, string>> = { rain: 'wet day', fog: 'day of fog', snow: 'day of snow' };
const ORDINALS = ['third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** From its third day a spell is counted, so that the journal does not say "Wet again" all week. */
function spellLead({ air }: Weather, recent: string[]): string | undefined {
  const before = recent.findIndex((id) => weatherWith(id)?.air !== air);
  const ordinal = ORDINALS[before - 2];
  return ordinal && SPELLS[air] && `A ${ordinal} ${SPELLS[air]}, with`;
}

/** The ids of the last days' weather, the latest first. */
function recentIn({ journey }: Turn): string[] {
  return String(journey.memory.secret.recentWeather ?? UNNAMED).split(' ');
}

function latestIn(turn: Turn): Weather | undefined {
  return weatherWith(recentIn(turn)[0]);
}

/** It throws no die of the turn's, and is made only of what the players know, so a replay gives the same and leaks nothing. */
function chanceFor(turn: Turn, face = 0): (sides: number) => number {
  const { day, believed } = turn.journey;
  const known = [day, believed.q, believed.r, face, ...recentIn(turn)].join();
  return seededChance(
    known.split('').reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0),
  );
}

function isTypical({ kind, climes }: Weather): boolean {
  return !!KINDS[kind]?.climes.every((clime) => climes.includes(clime));
}

function pick(
  turn: Turn,
  { severity, kind, face }: RuledWeather,
  terrain: Terrain,
  clime: Clime,
): Weather | undefined {
  const [chance, recent, yesterday] = [chanceFor(turn, face), recentIn(turn), latestIn(turn)];
  const wanted = severity ?? (chance(FOUL_ONE_IN) === 1 ? 'foul' : 'fair');
  const land = LANDSCAPES[terrain];
  const possible = WEATHERS.filter(
    (each) =>
      (kind === undefined ? each.severity === wanted : each.kind === kind) &&
      (each.lands?.includes(land) ?? true) &&
      (each.seasons?.includes(turn.season) ?? true),
  );
  const usual = possible.filter(({ climes }) => climes.includes(clime));
  // The rules, or the GM, can call for a blizzard in the desert.
  const fitting = usual.length > 0 ? usual : possible.filter(isTypical);
  const restOf = ({ id }: Weather): number => (recent.includes(id) ? recent.indexOf(id) : REST);
  const longest = Math.max(...fitting.map(restOf));
  const rested = fitting.filter((each) => restOf(each) === longest);
  const weightOf = ({ air, lands }: Weather): number =>
    (air === yesterday?.air ? FOLLOWING : 1) * (lands ? LOCAL : 1);
  let left = chance(Math.max(1, sum(rested.map(weightOf))));
  return rested.find((each) => (left -= weightOf(each)) <= 0);
}

/** A lead gives up its "with" to words that have their own. */
function joined(lead: string, words: string): string {
  return `${words.includes(' with ') ? lead.replace(/, with$/, ':') : lead} ${words}`;
}

/** What other rules must remember to tell the weather that this morning's have. Nothing, if it has no name here. */
export function weatherToKeep({ turn, events }: Run): Memory {
  const { day, memory } = turn.journey;
  const isTold = events.some((event) => event.kind === 'note' && event.gist?.as === 'weather');
  // The rules in force may have no weather, and have been given that of the rules before them.
  const weather = isTold ? latestIn(turn) : weatherTold(turn) && weatherWith(memory.secret.toldName);
  return weather
    ? { public: asTold(day, weather), secret: { toldName: weather.id } }
    : { public: {}, secret: {} };
}

/** Only once: the weather can turn later in the day. */
function takeTold(turn: Turn): Weather | undefined {
  const { secret } = turn.journey.memory;
  const told = weatherTold(turn) && weatherWith(secret.toldName);
  delete secret.toldName;
  return told;
}

export const almanac: Almanac = {
  nameToday(turn, ruled) {
    const terrain = ruled.terrain ?? turn.believedTerrain ?? 'plains';
    const clime = ruled.clime ?? climeOf(terrain, turn.climate, turn.season);
    const [today, yesterday] = [takeTold(turn) ?? pick(turn, ruled, terrain, clime), latestIn(turn)];
    const spell = today && spellLead(today, recentIn(turn));
    turn.journey.memory.secret.recentWeather = [today?.id ?? UNNAMED, ...recentIn(turn)]
      .slice(0, REST)
      .join(' ');
    if (!today) return undefined;
    const [lead, words] = [spell ?? leadInto(today, yesterday, clime), `${today.name} ${today.detail}`];
    return { words: lead ? joined(lead, words) : capitalised(words), name: today.name, air: today.air };
  },
  lastName(turn, kind) {
    const latest = latestIn(turn);
    return latest?.kind === kind ? { words: latest.name, name: latest.name, air: latest.air } : undefined;
  },
};
