import { Refusal } from '../../../engine/refusal';
import type { Gm } from '../gm';

/** Opens a player's screen or a display in a second window. One that was closed is used again. */
export async function openWindow(gm: Gm, display: boolean): Promise<void> {
  // Opened before any waiting, or the browser takes it for a pop-up.
  const opened = open('', '_blank', display ? 'width=1280,height=720' : 'width=390,height=844');
  if (!opened)
    throw new Refusal('The browser blocked the new window. Allow pop-ups for this site, and try again.');
  try {
    const idle = gm
      .record()
      .table.seats.find((seat) => seat.window && !!seat.display === display && !gm.isLinked(seat.device));
    const id = idle?.device ?? (await gm.session.seatWindow(display));
    opened.location.href = new URL(`#/seat/${id}`, location.href).href;
  } catch (error) {
    opened.close();
    throw error;
  }
}
