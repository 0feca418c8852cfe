import { chartOf, type View } from '../../campaign/view/view';
import type { RuleSet } from '../../engine/contract/rule-set';
import { countName } from '../../engine/contract/fields';
import { isDead } from '../../engine/mechanics/casualties';
import { eaters } from '../../engine/mechanics/food';
import { isPerson } from '../../engine/state/party';
import { isNotable, retell } from '../../engine/text/chronicle';
import { crossingOf, daysName, lengthOf } from '../../engine/text/marches';
import { gistOf, isSaid } from '../../engine/text/sharing';
import { capitalised, isolated, listOf, namesOf } from '../../engine/text/words';
import { bearing, sameHex } from '../../hex/hex';
import { dateName } from '../../world/calendar';
import { drawnAt } from '../../world/chart';
import { daysAway } from '../calendar/days-away';
import { daysIn, type Page, playersPages } from './chapters';
import { bearingsOf, goalPhrase, placePhrase } from './wording';

// Everything here is made from the players' view, so it is safe to read aloud.

export interface Recap {
  story: string[];
  standing: string;
  pressing: string[];
}

const MOST_COUNTDOWNS = 3;
/** With food for fewer days than this, it is among what presses. */
const FOOD_PRESSES = 5;

/** Meals and hurts come and go. Those that still matter are told among what presses. */
function outlastsItsDay(line: Page['lines'][number]): boolean {
  if (!isNotable(line)) return false;
  if (!isSaid(line)) return true;
  const { topic, gist } = line;
  return topic !== 'food' && (!gist || gist.as === 'weather' || (gist.as === 'told' && topic !== 'health'));
}

function highlightsOf(day: number, lines: Page['lines']): string[] {
  const kept = lines.flatMap((line): Page['lines'] => {
    const gist = gistOf(line);
    const site = gist?.as === 'march' && gist.end?.site;
    if (site) return [{ kind: 'note', topic: 'travel', text: `The party came to ${isolated(site)}.` }];
    return outlastsItsDay(line) ? [line] : [];
  });
  const words = retell({ day, lines: kept }).flatMap((line) => ('text' in line ? line.text : []));
  return words.length > 0 ? [`Day ${day}. ${words.join(' ')}`] : [];
}

function storySince(view: View, from: number): string[] {
  // Each page has its day without being unpacked.
  const days = daysIn(playersPages(view).filter(({ day }) => day >= from));
  if (days.length === 0) return ['The journey has yet to begin.'];
  const marches = days.flatMap(({ lines }) => lines.map(gistOf)).filter((gist) => gist?.as === 'march');
  const lands = [...new Set(marches.flatMap(({ end }) => (end ? crossingOf(end) : [])))];
  const span = daysName(Math.max(1, view.today.day - (days[0]?.day ?? from)));
  const opening = marches.some(({ miles }) => miles > 0)
    ? `Last time, the party travelled ${lengthOf(marches)} in ${span}${lands.length > 0 ? `, ${listOf(lands)}` : ''}.`
    : `Last time, ${span} went by.`;
  return [opening, ...days.flatMap(({ day, lines }) => highlightsOf(day, lines))];
}

function standingWords(view: View, ruleSet: RuleSet): string {
  const { standing, today, table } = view;
  const date = `It is now day ${today.day}, ${dateName(table.calendar, today.day)}`;
  if (standing.disoriented) return `${date}, and the party is lost.`;
  const chart = chartOf(view);
  const here = drawnAt(chart, standing.position);
  const stands = `${date}, and the party is ${here?.sites[0] ? 'at' : 'in'} ${placePhrase(here)}`;
  const { course, values } = today.orders;
  if (!ruleSet.moves(values) || 'heading' in course || sameHex(course.destination, standing.position))
    return `${stands}.`;
  const goal = goalPhrase(drawnAt(chart, course.destination), course.destination, table.notes);
  const way = bearing(standing.position, course.destination, bearingsOf(view, ruleSet));
  return `${stands}, making for ${goal}, ${way}.`;
}

function foodWords({ members, standing, today }: View, ruleSet: RuleSet): string[] {
  const characters = members.filter((member) => !isDead({ journey: standing }, member));
  const mouths = eaters({ party: { characters, modifiers: [] } }, today.orders.values).length;
  const left = standing.supplies[ruleSet.provisions.food] ?? 0;
  const days = Math.floor(left / mouths);
  if (mouths === 0 || !ruleSet.provisions.food) return [];
  if (days === 0)
    return [left > 0 ? 'There is not enough food for everyone today.' : 'There is no food left.'];
  return [`There is food for ${days < FOOD_PRESSES ? 'only ' : ''}${daysName(days)}.`];
}

function hurtWords({ members, standing, table }: View, ruleSet: RuleSet): string[] {
  const present = members.filter(
    (member) => member.presence !== 'away' && !isDead({ journey: standing }, member),
  );
  const boons = new Set(ruleSet.conditions.flatMap(({ id, boon }) => (boon ? id : [])));
  const harms = ruleSet.tracks(table.settings).filter(({ value }) => ruleSet.harms?.includes(value));
  const sufferers = new Map<string, View['members']>();
  for (const member of present)
    for (const { kind, name } of standing.health[member.id]?.conditions ?? [])
      if (!boons.has(kind)) sufferers.set(name, [...(sufferers.get(name) ?? []), member]);
  const people = present.filter(isPerson);
  const isEveryone = (some: View['members']): boolean =>
    some.length > 1 && some.length === people.length && some.every(isPerson);
  return [
    ...[...sufferers].map(
      ([name, some]) => `${capitalised(name)}: ${isEveryone(some) ? 'everyone' : namesOf(some)}.`,
    ),
    ...harms.flatMap(({ value, label, names }) => {
      const amounts = present.flatMap(({ id, name }) => {
        const amount = standing.health[id]?.tracks[value];
        return amount ? `${isolated(name)} ${countName({ names }, amount)}` : [];
      });
      return amounts.length > 0 ? `${label}: ${listOf(amounts)}.` : [];
    }),
  ];
}

/** What has happened since the day `from`, where that leaves the party, and what presses. */
export function recapOf(view: View, ruleSet: RuleSet, from: number): Recap {
  const due = view.table.countdowns
    .slice(0, MOST_COUNTDOWNS)
    .map(({ title, day }) => `${isolated(title)}: ${daysAway(day - view.today.day)}.`);
  return {
    story: storySince(view, from),
    standing: standingWords(view, ruleSet),
    pressing: [...due, ...foodWords(view, ruleSet), ...hurtWords(view, ruleSet)],
  };
}
