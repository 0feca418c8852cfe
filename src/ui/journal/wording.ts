import { type Note, pinTitle } from '../../campaign/record/notes';
import { chartOf, type View } from '../../campaign/view/view';
import { type Dice, explodes, favorsIn, hitsIn, type Plain, plainOf } from '../../dice/dice';
import { signed } from '../../dice/notation';
import { applicable, type Field, labelOf } from '../../engine/contract/fields';
import { wholeWayAhead } from '../../engine/travel/itinerary';
import { bonusOf, type Modifier, totalOf } from '../../engine/state/party';
import type { Orders } from '../../engine/runner/requests';
import type { RuleSet } from '../../engine/contract/rule-set';
import { capitalised, counted, isolated } from '../../engine/text/words';
import { bearing, directionName, type Hex, type Legend, routeLength, sameHex, shift } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { type Chart, drawnAt, type KnownHex } from '../../world/chart';
import { groundName, type Value, type Values } from '../../world/land';

type Scored = Pick<Dice, 'sides' | 'scoring'> & Partial<Pick<Dice, 'count'>>;

export function modifierList(
  modifiers: readonly Modifier[],
  { scoring }: Pick<Dice, 'scoring'> = {},
): string {
  // A score or a Rank is a number, not a bonus.
  const isScore = scoring && (plainOf({ scoring })?.read ?? 'hits') === 'hits';
  return modifiers
    .map(({ label, amount }, index) => `${label} ${isScore && index === 0 ? amount : signed(amount)}`)
    .join(', ');
}

/** "best", or "worst 2". */
function keptName({ keep }: Plain): string {
  return keep ? `${keep.which}${keep.count > 1 ? ` ${keep.count}` : ''}` : '';
}

function plainEdge(plain: Plain, modifiers: readonly Modifier[], count = 1): string {
  const bonus = modifiers.length > 0 && signed(bonusOf(modifiers));
  const read = {
    total: bonus,
    under: `low is good${bonus ? `, ${bonus}` : ''}`,
    hits: `${counted(count, 'die', 'dice')}, hits on ${plain.from}+`,
  };
  return [read[plain.read], plain.keep && `keep the ${keptName(plain)}`].filter(Boolean).join(', ');
}

/** What a roll has going for it: "+8", "14 or under" or "4 dice". */
export function edgeOf(dice: Scored, modifiers: readonly Modifier[] = []): string {
  const plain = plainOf(dice);
  if (plain) return plainEdge(plain, modifiers, dice.count);
  if (modifiers.length === 0) return '';
  if (explodes(dice)) return counted(Math.max(1, bonusOf(modifiers)), 'die', 'dice');
  return dice.scoring ? `${bonusOf(modifiers)} or under` : signed(bonusOf(modifiers));
}

/** What it came to, where that is more than its face: "21" or "3 Hits, 1 Favor". */
export function outcomeOf(dice: Scored, faces: readonly number[], modifiers: readonly Modifier[]): string {
  const [favors, plain] = [favorsIn(dice, faces), plainOf(dice)];
  if (plain?.read === 'hits') return counted(totalOf(dice, faces, modifiers), 'hit');
  if (plain) return faces.length + modifiers.length > 1 ? String(totalOf(dice, faces, modifiers)) : '';
  if (explodes(dice))
    return `${counted(hitsIn(dice, faces), 'Hit')}${favors > 0 ? `, ${counted(favors, 'Favor')}` : ''}`;
  // Several plain dice are several checks, and have no one total.
  return dice.scoring || modifiers.length === 0 || faces.length !== 1
    ? ''
    : String(totalOf(dice, faces, modifiers));
}

/** Where a die is to be rolled under a number, why its face may seem to say otherwise. */
export function certaintyOf(
  { sides, scoring }: Pick<Dice, 'sides' | 'scoring'>,
  faces: readonly number[] | null,
): string {
  if (scoring !== 'under' || faces?.length !== 1) return '';
  return faces[0] === sides ? `A ${sides} always passes` : faces[0] === 1 ? 'A 1 always fails' : '';
}

/** "13 = die 9, Survival +8, fast pace −4" */
export function arithmetic(dice: Scored, faces: readonly number[], modifiers: readonly Modifier[]): string {
  const [outcome, list] = [outcomeOf(dice, faces, modifiers), modifierList(modifiers, dice)];
  const plain = plainOf(dice);
  if (plain) {
    const thrown = `${plain.keep ? `${keptName(plain)} of` : faces.length > 1 ? 'dice' : 'die'} ${faces.join(' ')}`;
    return [`${outcome || faces[0]} = ${thrown}`, list].filter(Boolean).join(', ');
  }
  if (explodes(dice)) return `${outcome} = ${faces.join(' ')}, on ${edgeOf(dice, modifiers)}: ${list}`;
  if (dice.scoring) return `Die ${faces.join(' ')}, needing ${edgeOf(dice, modifiers)}: ${list}`;
  return outcome ? `${outcome} = die ${faces.join(' + ')}, ${list}` : list;
}

export function turnTitle({ day, name }: { day: number; name?: string | null }): string {
  return name ? `Day ${day} · ${name}` : `Day ${day}`;
}

export function placeName(hex: Pick<KnownHex, 'terrain' | 'ownName' | 'sites'> | undefined): string {
  return hex ? isolated(hex.sites[0]?.name ?? capitalised(groundName(hex))) : 'Unknown land';
}

/** To follow "to": "Alderby", "the forest" or "unknown land". */
export function placePhrase(hex: Pick<KnownHex, 'terrain' | 'ownName' | 'sites'> | undefined): string {
  return hex ? isolated(hex.sites[0]?.name ?? `the ${groundName(hex)}`) : 'unknown land';
}

/** The same for a destination, which goes by its pin's title until a site is known there. */
export function goalPhrase(
  land: Parameters<typeof placePhrase>[0],
  hex: Hex,
  pins: readonly Note[] = [],
): string {
  const title = land?.sites[0] ? undefined : pinTitle(pins, hex);
  return title ? isolated(title.replace(/^The /, 'the ')) : placePhrase(land);
}

/** The party's map, and where it believes it stands on it. */
export interface Bearings extends Legend {
  chart: Chart;
  pins?: readonly Note[];
  from: Hex;
  partWay: Hex;
  /** Its sub-hex, if it moves by those. */
  within?: Hex;
  /** The party knows that it is not there. */
  disoriented?: boolean;
}

export function bearingsOf(view: View, ruleSet: RuleSet): Bearings {
  return {
    chart: chartOf(view),
    pins: view.table.notes,
    from: view.standing.position,
    partWay: view.standing.partWay,
    within: ruleSet.usesSubHexes(view.today.orders.values) ? view.standing.within : undefined,
    disoriented: view.standing.disoriented,
    pointy: view.table.pointy,
    gridMiles: view.table.gridMiles,
    unit: view.table.unit,
  };
}

export function courseName(
  { course }: Pick<Orders, 'course'>,
  { chart, pins, from, partWay, within = CENTRE, disoriented, ...legend }: Bearings,
): string {
  if ('heading' in course) return `Heading ${directionName(course.heading, legend)}`;
  const name = goalPhrase(drawnAt(chart, course.destination), course.destination, pins);
  if (disoriented) return `Looking for ${name}`;
  const [ahead, spot] = [wholeWayAhead(course, from), shift(from, partWay)];
  if (ahead.length > 0) return `To ${name}, ${routeLength(spot, ahead, legend)} by the route`;
  if (!sameHex(spot, course.destination)) return `To ${name}, ${bearing(spot, course.destination, legend)}`;
  return sameHex(within, CENTRE) ? `Arrived: ${name}` : `To ${name}, close by`;
}

/** "Travel", "Heading north", "Pace: slow". What is off or zero is left out. */
export function orderPhrases(
  ruleSet: RuleSet,
  settings: Values,
  orders: Orders,
  bearings: Bearings,
): string[] {
  const phrases = applicable(ruleSet.orders(settings), orders.values)
    .filter(({ id, rare, initial }) => !rare || orders.values[id] !== initial)
    .filter(({ id, type }) => type === 'select' || orders.values[id])
    .map((field, index) => {
      if (field.type === 'switch') return field.label;
      const value =
        field.type === 'select'
          ? labelOf(field.options, orders.values[field.id])
          : String(orders.values[field.id]);
      return index === 0 ? value : `${field.label}: ${value.toLowerCase()}`;
    });
  return ruleSet.moves(orders.values) ? phrases.toSpliced(1, 0, courseName(orders, bearings)) : phrases;
}

/** A choice's answer, to follow its question. */
export function standingAnswer(field: Field, answer: Value): string {
  if (field.type === 'switch') return answer ? 'yes' : 'no';
  return labelOf(field.type === 'select' ? field.options : [], answer);
}
