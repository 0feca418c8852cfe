import encodeQR from 'qr';

/** From the 256-colour cube, which a terminal's theme leaves alone. */
const BLACK_ON_WHITE = '\u001B[38;5;16;48;5;231m';
const RESET = '\u001B[0m';
/** By a cell's dark halves: neither, the top, the bottom, both. */
const CELLS = ' ▀▄█';

/** The library's own text takes the terminal's colours, and so is a negative on half of them. */
export function terminalQr(text: string): string {
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: 4 });
  return rows
    .flatMap((top, y) => {
      if (y % 2 === 1) return [];
      const cells = top.map((dark, x) => CELLS[(dark ? 1 : 0) + (rows[y + 1]?.[x] ? 2 : 0)]);
      return `${BLACK_ON_WHITE}${cells.join('')}${RESET}`;
    })
    .join('\n');
}
