import { render } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Scanner } from '../../../src/ui/pairing/Scanner';

const camera = vi.hoisted(() => ({ decoders: 0, sees: undefined, tracks: [], isTaken: false }));
vi.mock('qr/dom.js', () => ({
  QRCanvas: class {
    number = ++camera.decoders;
  },
  QRCamera: class {
    readFrame = async () => camera.sees;
    stop() {}
  },
  frameLoop(read) {
    const timer = setInterval(read, 100);
    return () => clearInterval(timer);
  },
}));

beforeEach(() => {
  vi.useFakeTimers();
  async function getUserMedia() {
    const track = { muted: camera.isTaken, readyState: 'live' };
    camera.tracks.push(track);
    return { getTracks: () => [track] };
  }
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a code that stays in sight is read again every two seconds, and a new one at once', async () => {
  const read = [];
  render(() => <Scanner facing="user" onCode={(code) => read.push(code)} />);
  camera.sees = 'first';
  await vi.advanceTimersByTimeAsync(2500);
  camera.sees = ['https://link', new Error('blurred'), 'hexfare2.second'];
  await vi.advanceTimersByTimeAsync(200);
  expect(read).toEqual(['first', 'first', 'hexfare2.second']);
});

test('a camera that iOS has muted starts again, and every start shares one decoder', async () => {
  camera.tracks.length = 0;
  render(() => <Scanner facing="user" onCode={() => undefined} />);
  await vi.advanceTimersByTimeAsync(200);
  camera.tracks[0].muted = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect([camera.tracks.length, camera.decoders]).toEqual([2, 1]);
});

test('a camera that another app keeps is given up, without spoiling the code that is shown', async () => {
  Object.assign(camera, { tracks: [], isTaken: true });
  const onSettled = vi.fn();
  const screen = render(() => <Scanner facing="user" onCode={() => undefined} onSettled={onSettled} />);
  await vi.advanceTimersByTimeAsync(25_000);
  camera.isTaken = false;
  expect(screen.getByRole('alert').textContent).toContain('another app may be using it');
  expect([camera.tracks.length, onSettled.mock.calls.length]).toEqual([3, 1]);
});

test('a browser with no camera API is told to paste, and pairing goes on', async () => {
  vi.stubGlobal('navigator', {});
  const onSettled = vi.fn();
  const screen = render(() => <Scanner facing="user" onCode={() => undefined} onSettled={onSettled} />);
  await vi.advanceTimersByTimeAsync(0);
  expect(screen.getByRole('alert').textContent).toContain('Paste the code instead');
  expect(onSettled).toHaveBeenCalledOnce();
});
