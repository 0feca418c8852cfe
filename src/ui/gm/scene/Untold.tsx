import { Index, type JSX } from 'solid-js';
import { isUntold } from '../../../campaign/moves/scenes';
import { tellLateAndReveal } from '../../../campaign/moves/telling-sites';
import type { Telling } from '../../../campaign/record/record';
import type { SceneOpened, TurnEvent } from '../../../engine/runner/events';
import { DialogButton } from '../../controls/Dialog';
import { Megaphone } from '../../controls/icons';
import type { Page } from '../../journal/chapters';
import { useGm } from '../gm';
import { LateTelling } from './LateTelling';
import './scene.css';

/** A scene that the players' journal lacks. */
type Untold = SceneOpened & { untold: { title: string } };

/** A turn as the GM reads it: each scene that was not told says so. */
export function markUntold(events: readonly TurnEvent[], told: Record<string, string>): TurnEvent[] {
  return events.map((event): TurnEvent | Untold =>
    event.kind === 'scene' && isUntold(event, events, told)
      ? { ...event, title: `${event.title} (untold)`, untold: { title: event.title } }
      : event,
  );
}

/** Offers to tell each scene that `markUntold` has marked. Without a `turn` they are the open one's. */
export function TellLate(props: { lines: Page['lines']; turn?: Telling['turn'] }): JSX.Element {
  const gm = useGm();
  return (
    <div class="row untold">
      <Index each={props.lines.filter((line): line is Untold => 'untold' in line)}>
        {(scene) => (
          <DialogButton
            class="quiet"
            label={
              <>
                <Megaphone /> Tell late: {scene().untold.title}
              </>
            }
            title="Tell the players"
          >
            {(close) => (
              <LateTelling
                scene={scene()}
                onTell={(text, sites) => {
                  close();
                  gm.play(
                    tellLateAndReveal(
                      { key: scene().key, turn: props.turn },
                      scene().untold.title,
                      text,
                      sites,
                    ),
                  );
                }}
              />
            )}
          </DialogButton>
        )}
      </Index>
    </div>
  );
}
