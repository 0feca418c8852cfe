import { Index, type JSX, Show } from 'solid-js';
import type { Line } from '../../campaign/view/view';
import type { Air } from '../../engine/contract/almanac';
import type { Topic, TurnEvent } from '../../engine/runner/events';
import { reportOf } from '../../engine/text/sharing';
import { Glyph } from '../controls/Glyph';
import { EyeOff } from '../controls/icons';
import { Prose } from '../controls/Prose';
import { sceneHeading } from './scene-heading';

/** The GM's events have all that a player's lines have, and more. */
export type AnyLine = Line | TurnEvent;
export type Of<Kind> = Extract<AnyLine, { kind: Kind }>;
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

export function SecretMark(props: { line: AnyLine }): JSX.Element {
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
