import type { WriteStream } from 'node:tty';

const REDRAW_MS = 200;
/** To the start of the line, and rub it out. */
const CLEAR = '\r\u001B[K';

/** Keeps one line on a terminal while `work` runs. A file or a pipe gets nothing. */
export async function withProgress<Result>(
  label: string,
  work: (report: (share: number) => void) => Result | Promise<Result>,
  terminal: Pick<WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  if (!terminal.isTTY) return work(() => undefined);
  let drawnAt = 0;
  function draw(done: string): void {
    terminal.write(`${CLEAR}${label}…${done} (Ctrl+C stops it) `);
    drawnAt = Date.now();
  }
  draw('');
  try {
    return await work((share) => {
      if (Date.now() - drawnAt >= REDRAW_MS) draw(` ${Math.floor(share * 100)}%`);
    });
  } finally {
    terminal.write(CLEAR);
  }
}
