import { createMemo, type JSX } from 'solid-js';
import type { View } from '../../campaign/view/view';
import { countName } from '../../engine/contract/fields';
import type { RuleSet } from '../../engine/contract/rule-set';
import { retell } from '../../engine/text/chronicle';
import { dayReport } from '../../engine/text/day-report';
import { lengthOf } from '../../engine/text/marches';
import { gistOf } from '../../engine/text/sharing';
import type { Page } from './chapters';
import { DayWorkings } from './DayStory';
import { latestDay } from './latest-day';
import { Narrative } from './Narrative';

/** "22.5 miles in all. Rations: 59." */
function closingWords({ standing, table }: View, ruleSet: RuleSet, lines: Page['lines']): string {
  const marches = lines.map(gistOf).filter((gist) => gist?.as === 'march');
  const supplies = ruleSet.supplies(table.settings).flatMap(({ value, label, names }) => {
    const amount = standing.supplies[value] ?? 0;
    const matters =
      names || value === ruleSet.provisions.food || (amount > 0 && !ruleSet.leftovers.includes(value));
    return matters ? `${label}: ${countName({ names }, amount)}.` : [];
  });
  const isSplit = retell({ day: 0, lines }).filter((line) => gistOf(line)?.as === 'march').length > 1;
  return [isSplit && `${lengthOf(marches)} in all.`, ...supplies, marches.at(-1)?.offMark]
    .filter(Boolean)
    .join(' ');
}

/** The latest day over all of its turns, and the figures with which it leaves the party. */
export function Yesterday(props: { view: View; ruleSet: RuleSet }): JSX.Element {
  const latest = createMemo(() => latestDay(props.view));
  return (
    <article class="card stack tight">
      <h2>{latest().title}</h2>
      <Narrative lines={dayReport(latest())} quiet="Nothing of note happened." />
      <p class="day-figures closing">{closingWords(props.view, props.ruleSet, latest().lines)}</p>
      <DayWorkings turns={latest().pages.map((page, index) => ({ page, index }))} ruleSet={props.ruleSet} />
    </article>
  );
}
