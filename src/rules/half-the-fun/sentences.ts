import { signed } from '../../dice/notation';
import {
  bookkeeping,
  counted,
  halt,
  marchGist,
  type NamedWeather,
  namesOf,
  pressing,
  provided,
  roughly,
  routine,
  secret,
  shared,
  teller,
  told,
  type Trek,
  trekWords,
  weatherGist,
  type Wordings,
} from '../../engine';
import { directionName, directionToward, distance, type Hex } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { distanceName, type Unit } from '../../hex/scale';
import type { Traveller, Weather } from './fields';
import { BENEFITS, type Recipe } from './numbers';

/** Facts about one traveller. */
type Of<Facts> = Facts & { who: Traveller };

function benefitWords({ benefit, text }: Recipe): string {
  if (text && (benefit === 'none' || benefit === 'other')) return text;
  const usual = BENEFITS[benefit].replace(/^./, (first) => first.toLowerCase());
  return text ? `${usual}, and ${text}` : usual;
}

export function recipeWords(recipe: Recipe): string {
  return `${recipe.name}, DC ${recipe.dc}: ${benefitWords(recipe)}`;
}

type Sky = { weather: Weather; named?: NamedWeather; sight: number; penalty: number };

function weatherWords({ weather, named, sight, penalty }: Sky): string {
  const dimmed = `the Watch and Navigator take ${signed(penalty)}`;
  return {
    normal: `${named?.words ?? 'Fair weather'}.`,
    difficult: `${named?.words ?? 'Difficult weather'}: sight is ${sight} ft, and ${dimmed}.`,
    extreme: `${named?.words ?? 'Extreme weather'}: ${dimmed}, walkers are fatigued or worse, and boats cannot move. Staying put avoids the worst.`,
  }[weather];
}

type March = { miles: number; trek: Trek; offset: Hex; area: 'hex' | 'area' };

function offMarkWords({ trek, offset, area }: March): string | undefined {
  const [off, mark] = [distance(CENTRE, offset), area === 'hex' ? 'its hex’s centre' : 'its mark on the map'];
  return off > 0
    ? `The party is ${distanceName(off, trek)} ${directionName(directionToward(CENTRE, offset), trek)} of ${mark}.`
    : undefined;
}

function marchWords(march: March): string {
  if (march.miles === 0) return 'The party got no farther today.';
  return `${trekWords(march.miles, march.trek)}. ${offMarkWords(march) ?? ''}`.trim();
}

type Night = {
  chaplain: Traveller | null;
  sleepers: Of<{ doses: number; hurt: boolean; ailing: boolean }>[];
};

function healingWords({ chaplain, sleepers }: Night): string {
  const shares = new Map<string, Traveller[]>();
  for (const { who, doses } of sleepers) {
    const share = `${who.stats.level * doses} HP and ${doses} to each damaged ability`;
    shares.set(share, [...(shares.get(share) ?? []), who]);
  }
  const told = [...shares].map(
    ([share, who]) => `${share} for ${shares.size === 1 ? 'everyone' : namesOf(who)}`,
  );
  return `${chaplain ? `${chaplain.name}’s blessing doubles the night’s healing` : 'The night heals'}: ${told.join('; ')}.`;
}

const CHANGES = {
  shown: 'has come down with',
  worse: 'is worse with',
  better: 'is recovering from',
  same: 'is still ill with',
};

const CHANGED = { shown: 'came down with', worse: 'grew worse with', better: 'began to recover from' };

const WORDINGS = {
  weather: {
    topic: 'weather',
    text: weatherWords,
    matters: ({ weather }: { weather: Weather }) => weather === 'extreme',
  },

  ...routine('travel', {
    stayed: () => 'The party stayed where it was.',
    straggled: (who: Traveller[]) => `With ${namesOf(who)} exhausted, the party went at half rate.`,
    slowed: () => 'Hard going slowed the day.',
    forcedMarch: ({ gained }: { gained: boolean }) =>
      `A forced march gained ${gained ? 'ground' : 'nothing'}.`,
    travelled: marchWords,
    cameSoFar: ({ miles, unit }: { miles: number; unit?: Unit }) =>
      `It had come ${distanceName(miles, { unit })} along its way by then.`,
    safeNight: () => 'A safe night in town.',
  }),
  ...pressing('travel', { stormbound: () => 'The weather kept the boat from moving.' }),
  ...secret('travel', {
    lost: ({ navigator, short, already }: { navigator?: Traveller; short: number; already: boolean }) =>
      already
        ? 'The party is still lost.'
        : `${navigator ? `${navigator.name} has lost the way, by ${short} on the check` : 'Nobody is navigating'}: the party is lost.`,
    safeUnawares: () => 'A safe night in a town that is not where they think.',
  }),

  ...routine('found', {
    surveyed: ({ who, way, danger }: Of<{ way: string; danger: number }>) =>
      `${who.name} scouted the land to the ${way}: Danger ${danger}.`,
    mapped: ({ who, area, lacking, bonus }: Of<{ area: string; lacking: number; bonus: number }>) =>
      lacking > 0
        ? `${who.name}’s record of this ${area} needs ${counted(lacking, 'more good day')}.`
        : `${who.name} finished a record of this ${area}: ${signed(bonus)} to navigate and explore here.`,
    searchUnfinished: () => 'The search is not finished; it will take another day.',
    guided: () => 'Guides described the country round about.',
  }),
  ...pressing('found', {
    unsearched: (area: string) => `With nobody on Watch, the ${area} goes unsearched.`,
  }),

  ...secret('scene', {
    stalked: ({ title }: { title: string }) => `${title} is now following the party.`,
    passedBy: (period: string) => `Something passed by the hidden camp (${period}).`,
  }),

  ...routine('food', {
    plenty: () => 'Food and water were there for the asking.',
    foraged: ({ character, passed }: { character: Traveller; passed: boolean }) =>
      `${character.name} ${passed ? 'foraged enough for everyone' : 'found too little to eat'}.`,
    fedOtherwise: () => 'Fed by other means.',
    cooked: ({ who, recipe, passed, spoiled }: Of<{ recipe: Recipe; passed: boolean; spoiled: boolean }>) =>
      `${who.name}’s ${recipe.name} ${passed ? 'came out well' : spoiled ? 'was spoiled: everyone is nauseated until dawn' : 'was filling, and no more'}.`,
  }),
  ...pressing('food', {
    wentWithout: ({ who, among, what }: { who: Traveller[]; among: number; what: string }) =>
      `${who.length > 1 && who.length === among ? 'Everyone' : namesOf(who)} went without ${what}.`,
  }),
  drank: {
    topic: 'food',
    matters: ({ drunk, left }: { drunk: number; left: number }) => left < drunk,
    text: ({ drunk, left }: { drunk: number; left: number }) =>
      `Drank ${counted(drunk, 'gallon')}; ${left} left.`,
  },

  ...routine('health', {
    wellFed: (recipe: Recipe) =>
      `Tomorrow everyone has the meal’s benefit: ${benefitWords(recipe).replace(/\.$/, '')}.`,
    cured: ({ who, name, healed }: Of<{ name: string; healed: boolean }>) =>
      healed ? `A healer has cured ${who.name} of ${name}.` : `${who.name} has thrown off ${name}.`,
    healed: healingWords,
  }),
  ...pressing('health', {
    weathered: ({ who, state }: Of<{ state: string }>) => `The weather leaves ${who.name} ${state}.`,
    marchTired: ({ who, state }: Of<{ state: string }>) => `${who.name} will be ${state} all tomorrow.`,
    suffered: ({ who, damage, need }: Of<{ damage: number; need: string }>) =>
      `${who.name} takes ${damage} nonlethal damage from ${need}, and is fatigued.`,
    gotUp: ({ name }: Traveller) => `${name} is back on their feet, and can take a role again.`,
  }),
  ...secret('health', {
    caught: ({ who, name, onset }: Of<{ name: string; onset: number }>) =>
      `${who.name} has caught ${name}; it shows in ${counted(onset, 'day')}.`,
  }),
  ailing: {
    topic: 'health',
    matters: ({ change }: { change: keyof typeof CHANGES }) => change !== 'better',
    text: ({ who, name, note, change }: Of<{ name: string; note: string; change: keyof typeof CHANGES }>) =>
      `${who.name} ${CHANGES[change]} ${name}. ${note}.`,
  },
} satisfies Wordings;

export const tell = teller(WORDINGS, {
  weather: ({ weather, named }) =>
    weatherGist(named, `The weather was ${weather === 'normal' ? 'fair' : weather}`, weather === 'extreme'),
  stayed: () => halt('The party stayed where it was.'),
  travelled(march) {
    const offMark = march.miles > 0 && offMarkWords(march);
    return { ...marchGist(march.miles, march.trek), ...(offMark && { offMark }) };
  },
  slowed: bookkeeping,
  cameSoFar: bookkeeping,
  safeNight: bookkeeping,
  lost: ({ already }) => (already ? bookkeeping() : undefined),
  surveyed: bookkeeping,
  mapped: ({ who, area, lacking }) =>
    lacking > 0 ? bookkeeping() : told(`${who.name} finished a record of this ${area}.`),
  searchUnfinished: () => halt('The party searched the land about, and had more of it still to search.'),
  plenty: bookkeeping,
  foraged: ({ character, passed }) => provided(character, passed),
  fedOtherwise: bookkeeping,
  cooked: ({ passed, spoiled }) => (!passed && spoiled ? undefined : bookkeeping()),
  drank: ({ left }) => (left > 0 ? bookkeeping() : told('The last of the water was drunk.')),
  wellFed: bookkeeping,
  // Hit points are on the players' own sheets, so only the hurts that are counted here can be told of.
  healed({ chaplain, sleepers }) {
    const hurt = sleepers.flatMap((sleeper) => (sleeper.hurt ? sleeper.who : []));
    if (hurt.length > 0)
      return told(
        `${chaplain ? `${chaplain.name}’s blessing` : 'A night’s sleep'} did ${namesOf(hurt)} good.`,
      );
    return sleepers.some(({ ailing }) => ailing) ? bookkeeping() : { as: 'bookkeeping', idle: true };
  },
  weathered: ({ who, state }) => shared(who, 'The weather left ', ` ${state}.`),
  marchTired: ({ who, state }) => shared(who, 'The march left ', ` ${state} for all the next day.`),
  suffered: ({ who, need }) => roughly(shared(who, '', ` grew weak with ${need}.`)),
  gotUp: (who) => shared(who, '', ' could stand again.'),
  ailing: ({ who, name, change }) =>
    change === 'same' ? bookkeeping() : roughly(shared(who, '', ` ${CHANGED[change]} ${name}.`)),
});
