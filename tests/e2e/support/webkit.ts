import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { TABLET } from './devices';
import { missingForWebKit } from './playwright.mjs';

/** MiniBrowser's own bar, above the page. */
const TOOLBAR = 46;

export interface WebKit {
  /** Sends a WebDriver command of this session, and gives its value. */
  send<Value>(path: string, body?: object): Promise<Value>;
  /** Runs a function in the page. It can use nothing outside itself. */
  evaluate<Result>(run: (...args: never[]) => Result, ...args: unknown[]): Promise<Awaited<Result>>;
  /** Runs a program on the browser's display. */
  onDisplay(program: string, ...args: string[]): string;
  /** Where downloads land. It is deleted after the test. */
  folder: string;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const firstLine = async (child: ChildProcess) => String((await once(child.stdout, 'data'))[0]).trim();

/**
 * Playwright drives only its own patched WebKit. This is the distribution's WebKitGTK, over WebDriver, on a display of
 * its own. It opens the app on localhost, since it has no flag that marks another address as secure.
 */
export const test = base.extend<{ webkit: WebKit }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use, info) => {
    if (missingForWebKit().length > 0)
      throw new Error(`This test needs Linux, with Debian’s ${missingForWebKit().join(', ')} or the like.`);
    const folder = mkdtempSync(join(tmpdir(), 'hexfare-'));
    const children: ChildProcess[] = [];
    function start(program: string, args: string[], options: SpawnOptions = {}) {
      children.unshift(
        spawn(program, args, { detached: true, stdio: ['ignore', 'pipe', 'ignore'], ...options }),
      );
      return children[0];
    }
    try {
      const served = await firstLine(start(process.execPath, ['dist/cli/main.js', '--port', '0']));
      const screen = `${TABLET.width}x${TABLET.height + TOOLBAR}`;
      const display = await firstLine(start('Xvfb', ['-displayfd', '1', '-screen', '0', `${screen}x24`]));
      const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: `:${display}`, LANG: 'C.UTF-8' };
      const port = await freePort();
      start('WebKitWebDriver', [`--port=${port}`], {
        // With a session bus it would start desktop services, which mount folders that outlast it.
        env: { ...env, WEBKIT_DISABLE_DMABUF_RENDERER: '1', DBUS_SESSION_BUS_ADDRESS: 'disabled:' },
        stdio: 'ignore',
      });

      async function command(path: string, body?: object) {
        const method = body ? 'POST' : 'GET';
        const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(30_000) };
        const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
        if (value?.error) throw new Error(`WebKit’s ${path} failed: ${value.error}. ${value.message}`);
        return value;
      }
      await expect(() => command('status')).toPass({ timeout: 20_000 });
      const miniBrowser = execFileSync('sh', [
        '-c',
        'find /usr/lib /usr/libexec -name MiniBrowser | head -1',
      ]);
      const options = { binary: String(miniBrowser).trim(), args: ['--automation'] };
      const { sessionId } = await command('session', {
        capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
      });
      const send: WebKit['send'] = (path, body) => command(`session/${sessionId}/${path}`, body);
      await send('window/rect', { width: TABLET.width, height: TABLET.height + TOOLBAR });
      await send('url', { url: /http:\S+/.exec(served)[0] });
      await use({
        send,
        evaluate: (run, ...args) => send('execute/sync', { script: `return (${run})(...arguments)`, args }),
        onDisplay: (program, ...args) => String(execFileSync(program, args, { env, timeout: 10_000 })),
        folder,
      });
      if (info.status !== 'passed')
        execFileSync('import', ['-window', 'root', info.outputPath('end.png')], { env });
    } finally {
      // Each leads a process group, which holds whatever it has started.
      for (const child of children) if (child.exitCode === null) process.kill(-child.pid);
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  },
});
