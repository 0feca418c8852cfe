import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js';
import { MOVE_THE_PARTY } from '../../campaign/moves/mapmaking';
import { makeCamp, type Move } from '../../campaign/moves/play';
import { lastDecision, restartTurn, undoDecision } from '../../campaign/moves/undo';
import { awaited, isOutdated, type Phase, phaseOf } from '../../campaign/progress';
import { eventsOf, openAside } from '../../campaign/step-ins';
import { countName } from '../../engine/contract/fields';
import { isIdle } from '../../engine/text/sharing';
import { capitalised } from '../../engine/text/words';
import { catchFocus } from '../controls/focus';
import { Glyph } from '../controls/Glyph';
import { Hint } from '../controls/Hint';
import { Undo } from '../controls/icons';
import { Narrative } from '../journal/Narrative';
import { useGm } from './gm';
import { HereLine } from './Here';
import { followLabels } from './last-history';
import { OrdersPanel } from './OrdersPanel';
import { Panel } from './Panel';
import { RollsPanel } from './RollsPanel';
import { AsidePanel } from './scene/AsidePanel';
import { ScenePanel } from './scene/ScenePanel';
import { markUntold, TellLate } from './scene/Untold';
import { TerrainPrompt } from './TerrainPrompt';

const PHASES: Phase[] = ['orders', 'rolls', 'scene', 'camp'];

function CampPanel(): JSX.Element {
  const gm = useGm();
  const lines = createMemo(() => markUntold(eventsOf(gm.game()), gm.record().turn.told));
  const endsDay = (): boolean => gm.turn().journey.day > gm.partyActions.day();
  return (
    <Panel
      actions={
        <button ref={catchFocus} class="primary large" onClick={() => gm.play(makeCamp)}>
          <Glyph name={endsDay() ? 'campfire' : 'boot-prints'} /> {endsDay() ? 'Make camp' : 'End the turn'}
        </button>
      }
    >
      <Narrative lines={lines().filter((line) => !isIdle(line))} quiet="Nothing of note happened." />
      <TellLate lines={lines()} />
      <Hint id="camp">
        The players learn how the day went when you tap the button below. Until then you can change any result
        under <strong>Today’s dice</strong>.
      </Hint>
    </Panel>
  );
}

export function DayPanel(): JSX.Element {
  const gm = useGm();
  const aside = createMemo(() => openAside(gm.game()));
  const phase = createMemo(() => (aside() ? 'scene' : phaseOf(gm.game().run)));
  const worldEdits = followLabels(gm.history, gm.record);
  /** Moving the party leaves no day to undo, so the World page's Undo of it is offered here too. */
  function undo(): { label: string; move: Move } | null {
    const [decision, edit] = [lastDecision(gm.record()), worldEdits().undo];
    if (decision) return { label: decision, move: undoDecision };
    return edit === MOVE_THE_PARTY ? { label: edit, move: gm.history.undo } : null;
  }
  const supplies = (): string =>
    gm.ruleSet
      .supplies(gm.turn().settings)
      .filter(({ value, names }, index) => index === 0 || names || gm.partyActions.supplies()[value])
      .map((supply) => `${supply.label} ${countName(supply, gm.partyActions.supplies()[supply.value])}`)
      .join(' · ');
  return (
    <section class="day" aria-label="The day" data-phase={phase()}>
      <header>
        <div class="spread">
          <div>
            <h1>Day {gm.partyActions.day()}</h1>
            <Show when={gm.view().today.name}>
              <span class="eyebrow">{gm.view().today.name}</span>
            </Show>
            <small>
              {supplies()}
              <Show when={gm.turn().journey.lost}>
                {' '}
                · <strong class="secret">Lost</strong>
              </Show>
            </small>
          </div>
          <Show when={undo()}>
            {(last) => (
              <button class="quiet undo" onClick={() => gm.play(last().move)}>
                <Undo /> <span>Undo: {last().label}</span>
              </button>
            )}
          </Show>
        </div>
        <HereLine />
        <ol class="phases">
          <For each={PHASES}>
            {(each) => <li aria-current={each === phase() ? 'step' : undefined}>{capitalised(each)}</li>}
          </For>
        </ol>
      </header>
      <Switch fallback={<CampPanel />}>
        <Match when={isOutdated(gm.game(), gm.ruleSet.version)}>
          <Panel
            actions={
              <button class="primary large" onClick={() => gm.play(restartTurn)}>
                Restart the turn
              </button>
            }
          >
            <p role="alert">
              Hexfare was updated after this turn began. Restart it from its orders; the dice already thrown
              are kept.
            </p>
          </Panel>
        </Match>
        <Match when={aside()}>{(open) => <AsidePanel aside={open()} />}</Match>
        <Match when={gm.game().unpainted.length > 0}>
          <TerrainPrompt hexes={gm.game().unpainted} />
        </Match>
        <Match when={phase() === 'orders'}>
          <OrdersPanel />
        </Match>
        <Match when={phase() === 'rolls'}>
          <RollsPanel />
        </Match>
        <Match when={awaited(gm.game().run, 'scene')[0]}>
          {(request) => <ScenePanel request={request()} />}
        </Match>
      </Switch>
    </section>
  );
}
