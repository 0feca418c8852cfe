import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const isRoot = process.getuid?.() === 0;
// What these print is progress, and must not mix with a benchmark's results.
const run = (command, args, env = process.env, stdout = 2) =>
  spawnSync(command, args, { stdio: ['inherit', stdout, 'inherit'], env }).status ?? 1;

function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function findBrowser() {
  return [
    process.env.CHROME_PATH,
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function aptInstall(...names) {
  if (!isRoot || !onPath('apt-get')) return;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], {
    ...process.env,
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** Debian's packages for the tests in WebKit, by a program that each holds. */
const WEBKIT = {
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  import: 'imagemagick',
};

export function missingForWebKit() {
  return Object.entries(WEBKIT).flatMap(([program, name]) => (onPath(program) ? [] : name));
}

/** Finds or installs a Chromium, then runs Playwright in a network namespace of its own where it can. Gives its exit status. */
export function runPlaywright(args, { settings = {}, stdout = 1 } = {}) {
  if (!findBrowser()) aptInstall('chromium');
  if (!findBrowser()) run(process.execPath, [playwright, 'install', 'chromium']);
  if (!findBrowser())
    throw new Error('No Chrome or Chromium could be found or installed. Set CHROME_PATH to one.');
  if (!onPath('ip')) aptInstall('iproute2');
  // Now, because the tests themselves have no internet.
  if (args.some((each) => each.includes('faults')) && missingForWebKit().length > 0)
    aptInstall(...missingForWebKit());

  const command = [process.execPath, playwright, 'test', ...args];
  const env = { ...process.env, ...settings, CHROME_PATH: findBrowser() };
  // Like a table's Wi-Fi with no internet: a bridge that devices can join, and a default route that leads nowhere.
  const WIFI = [
    'ip link set lo up',
    'ip link add wifi type bridge',
    'ip link add aerial master wifi up type veth peer name air',
    'ip link set air up',
    'ip link set wifi up',
    'ip address add 192.0.2.1/24 dev wifi',
    'ip route add default via 192.0.2.254',
  ].join(' && ');
  const isolate = [...(isRoot ? [] : ['--map-root-user']), '--net', 'sh', '-c', `${WIFI} && exec "$@"`, 'sh'];
  const canIsolate = spawnSync('unshare', [...isolate, 'true']).status === 0;
  return canIsolate
    ? run('unshare', [...isolate, ...command], { ...env, HEXFARE_WIFI: 'wifi' }, stdout)
    : run(command[0], command.slice(1), env, stdout);
}
