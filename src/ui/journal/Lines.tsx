import { Index, type JSX, Match, Show, Switch } from 'solid-js';
import type { Line } from '../../campaign/view/view';
import { explodes, plainOf } from '../../dice/dice';
import type { Topic, TurnEvent } from '../../engine/runner/events';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { Air } from '../../engine/contract/almanac';
import { reportOf } from '../../engine/text/sharing';
import { counted, isolated } from '../../engine/text/words';
import { Faces } from '../controls/Dice';
import { Glyph } from '../controls/Glyph';
import { EyeOff } from '../controls/icons';
import { Prose } from '../key/Prose';
import { RuleText } from '../shell/Reference';
import { sceneHeading } from './scene-heading';
import { arithmetic } from './wording';

/** The GM's events have all that a player's lines have, and more. */
type AnyLine = Line | TurnEvent;
type Of<Kind> = Extract<AnyLine, { kind: Kind }>;
type Roll = Of<'check' | 'throw'>;

const TOPIC_GLYPHS: Record<Topic, string> = {
  weather: 'sun-cloud',
  travel: 'boot-prints',
  found: 'treasure-map',
  food: 'meal',
  health: 'heart-plus',
  // Not swords: a scene is as often a find or a friend.
  scene: 'scroll-unfurled',
};

const AIR_GLYPHS: Record<Air, string> = {
  clear: 'sun',
  cloud: 'cloud',
  heat: 'heat-haze',
  frost: 'snowflake-1',
  rain: 'raining',
  sleet: 'snowing',
  snow: 'snowing',
  fog: 'fog',
  wind: 'windsock',
  dust: 'dust-cloud',
  thunder: 'lightning-storm',
};

function glyphOf(line: Of<'note' | 'scene'>): string {
  if (line.kind === 'scene') return TOPIC_GLYPHS.scene;
  const air = line.gist && 'air' in line.gist && line.gist.air;
  return air ? AIR_GLYPHS[air] : TOPIC_GLYPHS[line.topic];
}

function isSecret(line: AnyLine): boolean {
  return ('secret' in line && !!line.secret) || ('shows' in line && line.shows === 'nothing');
}

function SecretMark(props: { line: AnyLine }): JSX.Element {
  return (
    <Show when={isSecret(props.line)}>
      <span class="secret-mark">
        <EyeOff /> GM only
      </span>
    </Show>
  );
}

/** What happened, in words. `quiet` is said if nothing did. */
export function Narrative(props: { lines: readonly AnyLine[]; quiet?: string }): JSX.Element {
  const told = (): Of<'note' | 'scene'>[] =>
    reportOf(props.lines).filter((line) => line.kind === 'note' || line.kind === 'scene');
  const heading = (line: Of<'note' | 'scene'>): string => (line.kind === 'scene' ? sceneHeading(line) : '');
  return (
    <ul class="narrative">
      <Index
        each={told()}
        fallback={
          <Show when={props.quiet}>
            <li class="muted">{props.quiet}</li>
          </Show>
        }
      >
        {(line) => (
          <li classList={{ secret: isSecret(line()) }}>
            <Glyph name={glyphOf(line())} />
            <div>
              <strong>{heading(line())}</strong>
              <Show when={line().kind === 'scene'} fallback={<bdi dir="ltr">{line().text}</bdi>}>
                <Prose text={line().text} />
              </Show>{' '}
              <SecretMark line={line()} />
            </div>
          </li>
        )}
      </Index>
    </ul>
  );
}

function CheckSummary(props: { check: Of<'check'> }): JSX.Element {
  return (
    <>
      <span class="grow">
        {isolated(props.check.who)} · {props.check.label} <SecretMark line={props.check} />
      </span>
      <Show when={props.check.passed !== null}>
        <span class={props.check.passed ? 'good' : 'bad'}>{props.check.passed ? 'passed' : 'failed'}</span>
      </Show>
      <strong class="total">
        {explodes(props.check) ? counted(props.check.total, 'Hit') : props.check.total}
      </strong>
    </>
  );
}

function workings(roll: Roll): string {
  if (roll.kind === 'throw') return roll.result;
  const target =
    roll.scoring === 'under'
      ? ', and over difficulty'
      : `, against${plainOf(roll) ? '' : roll.scoring ? ' DR' : ' DC'}`;
  const against =
    'dc' in roll && roll.dc !== null ? `${target} ${roll.dc}${roll.overruled ? ' (overruled)' : ''}` : '';
  const sum = arithmetic(roll, roll.faces, roll.modifiers);
  if (roll.scoring !== 'under') return sum + against;
  // Without this, a player cannot see why a low die failed or the highest passed.
  const hidden = 'dc' in roll ? '' : ', and over any hidden difficulty';
  return `${sum}${against}${hidden}. A ${roll.sides} always passes and a 1 always fails.`;
}

export function rollsIn<T extends AnyLine>(lines: readonly T[]): Extract<T, Roll>[] {
  return lines.filter((line): line is Extract<T, Roll> => line.kind === 'check' || line.kind === 'throw');
}

/** A total that opens to show its arithmetic and its rule. */
export function RollRow(props: { roll: Roll; ruleSet: RuleSet; children?: JSX.Element }): JSX.Element {
  return (
    <details class="roll">
      <summary>
        <Switch>
          <Match when={props.roll.kind === 'check' && props.roll}>
            {(check) => <CheckSummary check={check()} />}
          </Match>
          <Match when={props.roll.kind === 'throw'}>
            <span class="grow">
              {props.roll.label} <SecretMark line={props.roll} />
            </span>
            <Faces sides={props.roll.sides} faces={props.roll.faces} />
          </Match>
        </Switch>
      </summary>
      <div class="stack">
        <p class="workings">{workings(props.roll)}</p>
        <RuleText ruleSet={props.ruleSet} rule={props.roll.rule} />
        {props.children}
      </div>
    </details>
  );
}
