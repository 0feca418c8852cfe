import type { OfflineState } from '../installation';

export const WHY_NOT_OFFLINE: Record<Exclude<OfflineState, 'ready'>, { status: string; advice: string }> = {
  saving: {
    status: 'Not yet saved for offline play',
    advice: 'Keep Hexfare open, with the internet, until it says “Ready to play offline”.',
  },
  lan: {
    status: 'Installing for offline use needs a real HTTPS host',
    advice:
      'This page comes from a computer at the table, whose certificate browsers do not trust. Play in the browser, and keep that computer running. To install Hexfare, open it from a host such as GitHub Pages.',
  },
  unsupported: {
    status: 'This browser cannot save Hexfare for offline play',
    advice:
      'Open it in Safari, Chrome or Firefox, in a window that is not private. On an iPhone or iPad, turn Lockdown Mode off for Hexfare.',
  },
  lost: {
    status: 'The offline files are gone, until Hexfare is next opened with the internet',
    advice: 'Close every tab of Hexfare, open it again, and wait for “Ready to play offline”.',
  },
  failed: {
    status: 'Hexfare could not be saved for offline play',
    advice:
      'It needs the internet, some free room, leave to store data, and an HTTPS address that opens with no warning. Put that right, and reload.',
  },
};
