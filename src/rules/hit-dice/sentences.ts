import { signed } from '../../dice/notation';
import {
  bookkeeping,
  counted,
  halt,
  listOf,
  marchGist,
  type Named,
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
import { type Direction, directionName, type Orientation } from '../../hex/hex';
import { type Feature, featureNames, type MarchOrders } from './fields';
import type { Casting } from './muster';
import { roleName } from './roles';

type Who = { who: Named };
type Way = Orientation & { direction: Direction };

interface Recast {
  casting: Casting;
  picked: string;
  leader?: Named;
}

const REPLACED = 'Replaced as Leader, so Adviser for today.';

/** For a role card. */
export function recastWords({ casting: { role, why }, picked, leader }: Recast): string | undefined {
  return (
    why &&
    {
      replaced: REPLACED,
      advising: 'Adviser until dawn.',
      notReplaced: 'Only a Leader who has just been replaced can advise.',
      untilDawn: `The Leader changes only at dawn${role && `, so still ${roleName(role)}`}.`,
      changing: `Changing to ${roleName(picked)} takes this turn as a Wanderer.`,
      outranked: `There is one Leader, and today it is ${leader?.name}. This pick is no role.`,
      leadsAnyway: 'Leads, because nobody else has picked Leader.',
    }[why]
  );
}

interface Headway extends Who {
  hits: number;
  /** Null where the way guides the party, and Hits over `threshold` count. */
  difficulty: number | null;
  threshold: number;
  speed: number;
  change: number;
  spent: number;
  turns: number;
}

/** H43: ends a sentence that begins "Each Hit". */
export function spareHitWords(threshold: number): string {
  const after = threshold === 1 ? 'after the first ' : `after the first ${threshold} `;
  return `${threshold > 0 ? after : ''}adds 1 progress`;
}

function headwayWords({ who, hits, difficulty, threshold, speed, change, spent, turns }: Headway): string {
  const progress = speed + change + spent;
  const against =
    difficulty === null
      ? ` on an easy way, where each Hit ${spareHitWords(threshold)}`
      : ` against Difficulty ${difficulty}`;
  const workings = [
    `speed ${speed}`,
    ...(change ? [`Hits ${signed(change)}`] : []),
    ...(spent ? [`${counted(spent, 'Favor')} +${spent}`] : []),
  ];
  const total = turns > 1 && progress > 0 ? ` Fast Travel ×${turns}: ${progress * turns}.` : '';
  return `${who.name}’s ${counted(hits, 'Hit')}${against}. Progress ${progress < 0 ? signed(progress) : progress} = ${workings.join(', ')}.${total}`;
}

const NEXT: Record<MarchOrders['activity'], string> = {
  march: 'The party changed how it travels, and goes on that way from the next turn.',
  search: 'The party broke off, to search from the next turn.',
  camp: 'The party broke off, to rest from the next turn.',
  stay: 'The party broke off, and stayed where it was until dawn.',
};

const PLAIN_TO_SEE = {
  ancient: 'Ancient land: old works lie everywhere, and strong things lair in them.',
  spire: 'A Mana Spire: spells cost 1 less Energy here, and reagents are plentiful.',
  siphon: 'A Mana Siphon: spells cost 1 more Energy here, and reagents are scarce.',
  wild: 'Wild land: the hunting is good, for the party and for what hunts it.',
};
const UNNOTICED = {
  blessed: 'Blessed land, unnoticed: it helps Recovery.',
  cursed: 'Cursed land: nobody recovers here. To lift the curse, edit the hex.',
  portal: 'A Portal stands in this tile. The party meets it in its sub-hex.',
};

type Lore = Who & Way & { features: Feature[]; farther: boolean };

function loreWords(facts: Lore): string {
  return `${facts.who.name} knows ${facts.farther ? 'a tile farther on,' : 'the tile'} to the ${directionName(facts.direction, facts)}: ${featureNames(facts.features) || 'nothing out of the ordinary'}.`;
}

/** The journal has the same words, and so tells it once. */
export function loreSceneWords(facts: Omit<Lore, 'farther'>): string {
  return `${facts.who.name} knows what lies to the ${directionName(facts.direction, facts)}: ${featureNames(facts.features)}.`;
}

const WORDINGS = {
  ...routine('weather', { weather: ({ words }: NamedWeather) => `${words}.` }),

  ...routine('travel', {
    replaced: ({ who }: Who) => `${who.name}: ${REPLACED}`,
    progress: headwayWords,
    favors: ({ spent, kept }: { spent: number; kept: number }) =>
      `${counted(spent, 'Favor')} spent, and ${kept} in hand.`,
    travelled: ({ miles, trek, tokens }: { miles: number; trek: Trek; tokens: number }) =>
      `${miles > 0 ? trekWords(miles, trek) : 'Not yet out of this sub-hex'}${tokens > 0 ? `, with ${counted(tokens, 'token')} in hand` : ''}.`,
    wrongTurn: (way: Way) => `A wrong turn led the party ${directionName(way.direction, way)}.`,
    reordered: ({ activity }: Pick<MarchOrders, 'activity'>) => NEXT[activity],
    searched: () => 'The party searched the land around it for a turn.',
    rested: () => 'The party rested for a turn.',
    stayed: () => 'The party stayed where it was until dawn.',
    keptClear: ({ who }: Who) => `${who.name} kept the party clear of the inhabitants.`,
    steeredClear: () => 'The party was steered clear of the danger.',
  }),
  ...pressing('travel', {
    slipped: ({ steps }: { steps: number }) =>
      `The current carried the craft back ${counted(steps, 'sub-hex', 'sub-hexes')}.`,
    forded: ({ made, needed }: { made: number; needed: number }) =>
      made >= needed
        ? 'The party got across the river.'
        : `The river holds the party up: ${made} of ${needed} progress.`,
    thrown: (way: Way) => `A rift threw the party ${directionName(way.direction, way)}.`,
    scattered: ({ away }: { away: Named[] }) => `The storm parted ${namesOf(away)} from the others.`,
    steppedThrough: () => 'The party stepped through the portal.',
  }),

  ...routine('found', {
    crafted: ({ who, hits }: Who & { hits: number }) => `${who.name}’s work gains ${hits} progress.`,
    noticed: (feature: keyof typeof PLAIN_TO_SEE) => PLAIN_TO_SEE[feature],
    sensed: ({ sensing }: { sensing: Named[] }) =>
      `Blessed land, as ${namesOf(sensing)} can sense: rest is deeper here.`,
  }),
  ...pressing('found', { repaired: () => 'The party repaired the portal.' }),
  ...secret('found', { unnoticed: (feature: keyof typeof UNNOTICED) => UNNOTICED[feature] }),
  ...pressing('found', { lore: loreWords }),
  ...routine('travel', { noLore: loreWords }),

  ...routine('food', {
    broughtIn: ({ who, amount, supply }: Who & { amount: number; supply: string }) =>
      `${who.name} brought in ${amount > 0 ? counted(amount, supply.slice(0, -1)) : 'nothing'}.`,
    noGame: ({ who }: Who) => `${who.name} found no game today.`,
  }),
  ...pressing('food', {
    unfed: ({ unfed }: { unfed: Named[] }) => `${namesOf(unfed)} went without food, and cannot recover.`,
  }),

  ...routine('health', {
    recovered: ({ who, hits, lost }: Who & { hits: number; lost: number }) =>
      `${who.name} recovers ${Math.min(hits, lost)} Energy${hits > lost ? ', and is back to full' : ''}.`,
    unrested: ({ tired }: { tired: Named[] }) =>
      `${namesOf(tired)} had less than two turns of Rest, and will find pushing on harder.`,
    keptSpirits: ({ who }: Who) => `${who.name} kept the party’s spirits up.`,
    kept: ({ keepers }: { keepers: Named[] }) =>
      `Night is put off. The Hits thrown for it by ${namesOf(keepers)} are kept for their next checks in camp.`,
    sawDanger: () => 'Everyone saw the danger in time.',
  }),
  ...pressing('health', {
    drained: ({ losses, cause }: { losses: (Who & { amount: number })[]; cause: string }) =>
      `${cause} costs Energy: ${listOf(losses.map(({ who, amount }) => `${who.name} ${amount}`))}.`,
    noRecovery: () => 'Rest brings no recovery in this cursed land.',
  }),
  shaken: {
    topic: 'health',
    matters: ({ shaken }: { shaken: Named[] }) => shaken.length > 0,
    text: ({ shaken }: { shaken: Named[] }) =>
      shaken.length > 0 ? `A Morale Wound for ${namesOf(shaken)}.` : 'Everyone’s nerve holds.',
  },
} satisfies Wordings;

export const tell = teller(WORDINGS, {
  weather: (named) => weatherGist(named, named.words),
  replaced: ({ who }) => told(`${who.name} gave up the lead, and spent the day advising the new Leader.`),
  progress: bookkeeping,
  favors: bookkeeping,
  travelled: ({ miles, trek }) => marchGist(miles, trek),
  reordered: bookkeeping,
  searched: () => halt('The party searched the land around it.'),
  rested: () => halt('The party rested.'),
  stayed: () => halt('The party stayed where it was.'),
  crafted: bookkeeping,
  lore: (facts) => told(loreSceneWords(facts)),
  noLore: bookkeeping,
  broughtIn: ({ who, amount, supply }) => provided(who, amount > 0 && supply === 'rations'),
  noGame: bookkeeping,
  recovered({ who, hits, lost }) {
    if (lost === 0 || hits === 0) return bookkeeping();
    return roughly(
      hits >= lost
        ? shared(who, 'Rest brought ', ' back to full strength.')
        : shared(who, 'Rest did ', ' some good.'),
    );
  },
  unrested: bookkeeping,
  kept: bookkeeping,
  shaken: ({ shaken }) =>
    told(shaken.length > 0 ? `It left ${namesOf(shaken)} with a Morale Wound.` : 'Everyone’s nerve held.'),
});
