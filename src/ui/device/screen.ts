import { type Finding, within } from './finding';
import { STAYING_AWAKE } from './staying-awake';

const ANSWER_MS = 3000;

function maySleep(found: string): Finding {
  return {
    verdict: 'warning',
    found,
    advice: 'This matters on the GM’s device, because every link sleeps with its screen.',
    ...STAYING_AWAKE,
  };
}

/** Safari grants a Wake Lock only just after a tap, so nothing may be waited for before this. */
export async function checkWakeLock(): Promise<Finding> {
  if (!navigator.wakeLock) return maySleep('This browser cannot keep the screen on.');
  const refused = maySleep('The browser would not keep the screen on.');
  const granted = navigator.wakeLock.request('screen').then(async (lock): Promise<Finding> => {
    await lock.release();
    return { verdict: 'good', found: 'Hexfare can keep the screen on.' };
  });
  return within(ANSWER_MS, granted, refused).catch(() => refused);
}
