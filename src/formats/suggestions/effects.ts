import { capitalised } from '../../engine/text/words';
import type { Values } from '../../world/land';
import { AMOUNT, amountOf, dcOf, isDenied, type Prose, sentenceSaying } from './prose';

/** An effect's values as far as the words give them, and the row's `amount` if the effect needs one. */
export interface Found {
  values: Values;
  amount?: string;
}

const SAVES = {
  fortitude: 'Fort(?:itude)?|Con(?:stitution)?',
  reflex: 'Ref(?:lex)?|Dex(?:terity)?',
  will: 'Will|Wis(?:dom)?',
};

const SLOWS =
  /\b(?:(?:pace|speed|travel|progress|movement|party) (?:is |are )?(?:slowed|halved)|(?:slows?|halves?) (?:the )?(?:party|travel|pace|progress|march|going)|(?:travel|move)s? at half (?:speed|pace)|slow going|^difficult terrain[.:])/i;

function slowGoing(prose: Prose): Found | undefined {
  const sentence = sentenceSaying(prose, SLOWS);
  return sentence && !/\b(?:rounds?|minutes?|feet|ft|if|unless)\b/i.test(sentence)
    ? { values: {} }
    : undefined;
}

function mirage({ all }: Prose): Found | undefined {
  const leadsAstray = /\billus(?:ion|ory)/i.test(all) && /\b(?:navigat|astray|off course|lost\b)/i.test(all);
  const dc = /\bmirages?\b/i.test(all) || leadsAstray ? dcOf(all, SAVES.will) : undefined;
  if (dc === undefined) return undefined;
  const [, before, after] =
    /\+(\d{1,2}) (?:to the (?:\w{1,12} )?)?DC\b|\bDC (?:\w{1,12} )?by (\d{1,2})\b/.exec(all) ?? [];
  const misleads = before ?? after;
  return { values: { dc, ...(misleads && { misleads: Number(misleads) }) } };
}

const ILLNESS = '(?:fever|pox|plague|rot|ague|flux|sickness|shakes)';
const CAUGHT = new RegExp(
  String.raw`\b(?:contracts?|catch(?:es)?|infected with|exposed to|carry|carries) (?:the )?((?:[a-z’'-]{2,14} ){0,2}${ILLNESS})\b`,
  'i',
);
const NAMES_ILLNESS = new RegExp(String.raw`\b${ILLNESS}$`, 'i');
const DISEASE = /\bdiseases?\b/i;
/** A table of nothing else. */
const OF_DISEASES = /(?<!(?:\band|\bor|&|,) )\bdiseases?$/i;
const ONSET = /(?:\bonset:? |\bincubation:? |\bDC ?\d{1,2}[,;] )(\d{0,2}d\d{1,2}|\d{1,2}) ?days?\b/i;
const ABILITY = /\b(Str|Dex|Con|Int|Wis|Cha)[a-z]{0,9} (?:track|damage|drain)\b/i;

function disease({ heading, name, all }: Prose): Found | undefined {
  const title = (name.split(/ DC ?\d|[(:;,.]/)[0] ?? '').trim();
  const isTitled = NAMES_ILLNESS.test(title) || OF_DISEASES.test(heading);
  const caught = CAUGHT.exec(all)?.[1];
  if (!caught && !isTitled && !DISEASE.test(all)) return undefined;
  // "Marsh Ague DC 14" names no save, and needs none.
  const bare = /^[^.:;]{1,40}[.:]? \(?DC ?(\d{1,2})\)?[,;.]/.exec(all.replace(`${name}. ${name}`, name))?.[1];
  const dc = dcOf(all, SAVES.fortitude) ?? (bare === undefined ? undefined : Number(bare));
  if (dc === undefined || (!caught && !isTitled && !/\b(?:contract|catch|infect|onset)/i.test(all)))
    return undefined;
  // What a creature passes on in a fight is not something that the whole party saves against on meeting it.
  if (/\b(?:bites?|bitten|claws?|on a hit|injury)\b/i.test(all)) return undefined;
  const [onset, ability] = [ONSET.exec(all)?.[1], ABILITY.exec(all)?.[1]];
  return {
    values: {
      name: capitalised(caught ?? title),
      dc,
      ...(onset && { onset }),
      ...(ability && { ability: capitalised(ability.toLowerCase()) }),
      ...(/\b(?:one|a) (?:random|randomly chosen) /i.test(all) && { exposes: 'one' }),
    },
  };
}

const HARM =
  /\b\d{1,2}d\d{1,2}(?: ?\+ ?\d{1,2})?(?=\)? (?:points of )?((?:[a-z]{3,12} )?damage|fire|cold|acid|electricity)\b)/i;

function trap({ all }: Prose): Found | undefined {
  if (!/\b(?:traps?|snares?|pit|pitfall|deadfall|tripwire|trigger)\b/i.test(all)) return undefined;
  const saves = Object.entries(SAVES).flatMap(([save, names]) => {
    const dc = dcOf(all, `(?:${names})(?! \\(| check)`);
    return dc === undefined ? [] : [{ save, dc }];
  });
  const [spot, harm] = [dcOf(all, 'Perception|Spot|Search(?: and \\w{1,8})?'), HARM.exec(all)];
  if (saves.length !== 1 || spot === undefined || !harm) return undefined;
  return {
    values: { spot, ...saves[0], harm: `${harm[0]} ${harm[1]?.replace(/(?<!damage)$/i, ' damage')}` },
  };
}

function lair(prose: Prose): Found | undefined {
  const sentence = sentenceSaying(prose, /\b(?:lair|den|nest)\b/i) ?? '';
  const dc = /\b(?:track|search|follow|find|trail|trace)/i.test(sentence)
    ? dcOf(sentence, 'Survival')
    : undefined;
  return dc === undefined ? undefined : { values: { dc } };
}

const GUIDES =
  /\b(?:(?:offers?|agrees?|glad) to (?:guide|lead)|(?:can|will) guide|(?:they|he|she)\b[^.]{0,40} (?:can|will) lead) (?:the (?:party|PCs|characters|travell?ers)|them|you)\b(?! to (?:believe|think))|\b(?:serve|act)s? as (?:a )?guides?\b/i;

function guides(prose: Prose): Found | undefined {
  const betrays = /\b(?:ambush|trap|astray|betray|doom|lure|deaths?\b|tracks|trail)/i.test(prose.all);
  return !betrays && sentenceSaying(prose, GUIDES) ? { values: {} } : undefined;
}

const FOOD = new RegExp(
  String.raw`(?<![\w+−–-]|DC )(${AMOUNT}) (?:(?:days?[’']?s?|meals?)(?: worth)? of (?:food|rations|provisions|meat)|(?:days?[’']?s? )?(?:trail |iron )?rations?|(?:fresh |ripe |wild |edible )?(?:fruit trees?|[a-z]{0,10}berries|roots growing)|edible [a-z]{3,12})\b`,
  'gi',
);
const NOT_A_GIFT =
  /\b(?:los[et]|spoil|rot|ruin|steal|stole|poison|toxic|mou?ld|demand|beg|ask|want|cost|sell|buy|trade|pay|toll|eats?\b|devour|destroy|consum|spend|use[sd]?\b|need|guard|carr|heal|DC\b)/i;

function provisions({ all }: Prose): Found | undefined {
  const found = [...all.matchAll(FOOD)];
  const [first] = found;
  if (!first || NOT_A_GIFT.test(all) || isDenied(all, first.index)) return undefined;
  const amounts = new Set(found.map(([, amount = '']) => String(amountOf(amount))));
  return amounts.size === 1 ? { values: {}, amount: [...amounts][0] } : undefined;
}

function stalker(prose: Prose): Found | undefined {
  const joins = sentenceSaying(prose, /\bnext (?:random )?(?:encounter|fight|combat|battle)\b/i);
  const follows = /\b(?:follow|stalk|shadow|trail|watch|wait)/i.test(prose.all);
  return joins && follows && /\b(?:attack|join|strike|pounce)/i.test(joins)
    ? { values: { joins } }
    : undefined;
}

/** By the id of the effect. A row has one effect, so the most particular come first. */
export const FINDERS = { trap, disease, mirage, stalker, lair, guides, provisions, slowGoing };
