import { createMemo, Index, type JSX, Show } from 'solid-js';
import type { Member } from '../../campaign/record/record';
import { chartOf, type Line, type View } from '../../campaign/view/view';
import type { Role, RuleSet } from '../../engine/contract/rule-set';
import { retell } from '../../engine/text/chronicle';
import { dateName } from '../../world/calendar';
import { drawnAt } from '../../world/chart';
import { Countdowns } from '../calendar/Countdowns';
import { Moons } from '../calendar/Moons';
import { RoleGlyph } from '../controls/Glyph';
import { latestDay } from '../journal/latest-day';
import { Narrative } from '../journal/Narrative';
import { OrdersLine } from '../journal/OrdersLine';
import { placeName } from '../journal/wording';
import type { Picture } from '../map/picture';
import { DisplayMap } from './DisplayMap';
import { Fitted } from './Fitted';
import { Stage } from './Stage';
import { Throws } from './Throws';

/** More would fold, and nobody could unfold them. */
const MOST_COUNTDOWNS = 3;

function isWeather(line: Line): line is Extract<Line, { kind: 'note' }> {
  return line.kind === 'note' && line.topic === 'weather';
}

function Heading(props: { view: View; ruleSet: RuleSet }): JSX.Element {
  const place = (): string => {
    const { disoriented, position } = props.view.standing;
    return disoriented ? 'Lost' : placeName(drawnAt(chartOf(props.view), position));
  };
  return (
    <header class="display-heading">
      <p class="eyebrow">{[place(), props.view.today.name].filter(Boolean).join(' · ')}</p>
      <div class="display-date">
        <h1>Day {props.view.today.day}</h1>
        <p>{dateName(props.view.table.calendar, props.view.today.day)}</p>
      </div>
      <Moons calendar={props.view.table.calendar} day={props.view.today.day} />
      <Index each={props.view.today.news.filter(isWeather)}>
        {(line) => <p class="display-weather">{line().text}</p>}
      </Index>
      <OrdersLine view={props.view} ruleSet={props.ruleSet} />
    </header>
  );
}

/** Before there is any story to tell: who is setting out, and as what. */
function Company(props: { view: View; ruleSet: RuleSet }): JSX.Element {
  const roleOf = ({ role }: Member): Role | undefined => props.ruleSet.roles.find(({ id }) => id === role);
  return (
    <article>
      <h2>The party</h2>
      <ul class="narrative">
        <Index each={props.view.members.filter(({ presence }) => presence !== 'away')}>
          {(member) => (
            <li>
              <RoleGlyph role={roleOf(member())} />
              <bdi>{member().name}</bdi> <span class="muted">{roleOf(member())?.name}</span>
            </li>
          )}
        </Index>
      </ul>
    </article>
  );
}

/** Between one day's dice and the next: what is coming, and what has just been. */
function Morning(props: { view: View; ruleSet: RuleSet }): JSX.Element {
  return (
    <>
      <Countdowns
        countdowns={props.view.table.countdowns.slice(0, MOST_COUNTDOWNS)}
        today={props.view.today.day}
      />
      <Show
        when={props.view.journal.length > 0 && latestDay(props.view)}
        fallback={<Company view={props.view} ruleSet={props.ruleSet} />}
      >
        {(story) => (
          <article>
            <h2>{story().title}</h2>
            <Narrative lines={retell(story())} />
          </article>
        )}
      </Show>
    </>
  );
}

/** All that a display shows, from the players' view alone. */
export function Board(props: { view: View; ruleSet: RuleSet; picture: Picture }): JSX.Element {
  const rolling = createMemo(() => props.view.today.phase !== 'orders' && props.view.today.asks.length > 0);
  const notes = (): Line[] =>
    props.view.today.news.filter((line) => line.kind === 'note' && !isWeather(line));
  return (
    <div class="display-board">
      <div class="display-world">
        <DisplayMap picture={props.picture} />
        <Stage view={props.view} />
      </div>
      <Heading view={props.view} ruleSet={props.ruleSet} />
      <Fitted class="display-ledger" label="The day">
        <Narrative lines={notes()} />
        <Show when={rolling()} fallback={<Morning view={props.view} ruleSet={props.ruleSet} />}>
          <Throws view={props.view} ruleSet={props.ruleSet} />
        </Show>
      </Fitted>
    </div>
  );
}
