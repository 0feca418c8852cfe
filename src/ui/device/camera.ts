import { type Finding, within } from './finding';

/** Long enough to read the browser's question and answer it. */
const PROMPT_MS = 8000;

const BY_TEXT = 'You can still pair by copying and pasting the codes.';

const ALLOWING = {
  ios: 'In Settings, open Safari, then Camera, and choose Ask or Allow. Then close Hexfare and open it again.',
  android:
    'Tap the icon beside the address, then Permissions, and allow the camera. The browser itself needs it too, under Settings, Apps.',
};

const UNANSWERED: Finding = {
  verdict: 'warning',
  found: 'The browser asked for the camera, and has had no answer.',
  advice: 'Tap Allow, then Check again. If nothing is asking:',
  ...ALLOWING,
};

function failure({ name }: Error): Finding {
  if (name === 'NotAllowedError')
    return { verdict: 'fault', found: 'The camera was refused.', advice: BY_TEXT, ...ALLOWING };
  if (name === 'NotFoundError')
    return { verdict: 'warning', found: 'This device has no camera.', advice: BY_TEXT };
  return {
    verdict: 'fault',
    found: 'The camera would not start.',
    advice: `End any video call, close other apps that use the camera, and check again. ${BY_TEXT}`,
  };
}

/** The camera stays on until `done`, because some browsers show their addresses only while it is. */
export async function checkCamera(done: AbortSignal): Promise<Finding> {
  if (!navigator.mediaDevices?.getUserMedia)
    return {
      verdict: 'fault',
      found: 'This browser gives pages no camera.',
      advice: BY_TEXT,
      ios: 'Open Hexfare in Safari, not inside another app, and turn Lockdown Mode off for it.',
      android: 'Open Hexfare in Chrome or Firefox, not inside another app.',
    };
  const starting = navigator.mediaDevices.getUserMedia({ video: true }).then((stream): Finding => {
    const stop = (): void => stream.getTracks().forEach((track) => track.stop());
    if (done.aborted) stop();
    else done.addEventListener('abort', stop);
    return { verdict: 'good', found: 'The camera starts.' };
  }, failure);
  return within(PROMPT_MS, starting, UNANSWERED);
}
