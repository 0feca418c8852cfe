import { type Accessor, createMemo, createSignal, onCleanup } from 'solid-js';
import { characterDice, type CharacterDie } from '../../campaign/progress';
import type { Game } from '../../campaign/replay';
import type { InboxItem } from '../../campaign/sync/changes';
import { facesArriving } from '../../campaign/sync/arriving-faces';
import { afterPaint } from '../shell/after-paint';
import type { Gm } from './gm';

/** The characters' dice as saved, with the faces that have come from phones since. */
export function followDice({ game, session: { referee } }: Gm): Accessor<CharacterDie[]> {
  const saved = createMemo(() => characterDice(game()));
  const [arrived, setArrived] = createSignal<{ since: Game; faces: Map<string, number[]> }>();
  const preview = (items: InboxItem[]): Promise<void> | undefined => {
    const faces = facesArriving(game(), items);
    // A hidden page paints nothing, and its timers are slow.
    if (faces.size === 0 || document.hidden) return undefined;
    setArrived({ since: game(), faces });
    return afterPaint();
  };
  referee.preview = preview;
  onCleanup(() => {
    if (referee.preview === preview) referee.preview = null;
  });
  const dice = createMemo(() => {
    const faces = arrived()?.since === game() ? arrived()?.faces : undefined;
    return saved().map((die) => ({ ...die, faces: die.faces ?? faces?.get(die.request.id) ?? null }));
  });
  return dice;
}
