import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from 'vitest';

// Each installs a copy of this checkout as docs/command.md says, into a folder of its own.

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'test-results'];
let folder: string;
let source: string;

const run = async (command: string, args: string[], cwd = folder) =>
  (await promisify(execFile)(command, args, { cwd })).stdout.trim();

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'hexfare-install-'));
  source = join(folder, 'source');
  cpSync('.', source, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

async function expectToInstall(what: string) {
  const prefix = join(folder, 'installed');
  await run('npm', ['install', '--global', '--prefix', prefix, '--prefer-offline', '--no-audit', what]);
  rmSync(source, { recursive: true });
  const hexfare = join(prefix, 'bin', 'hexfare');
  expect(JSON.parse(await run(hexfare, ['rules', 'old-school']))).toEqual(
    JSON.parse(readFileSync('src/rules/presets/old-school.json', 'utf8')),
  );

  const server = spawn(hexfare, ['--port', '0', '--host', '127.0.0.1']);
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    for (const file of [script, 'sw.js'])
      expect((await fetch(new URL(file, url))).headers.get('content-type')).toMatch(/javascript/);
  } finally {
    server.kill();
  }
}

test('the packed file installs a command that serves the app', async () => {
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', folder], source);
  await expectToInstall(join(folder, packed));
});

test('so does a git URL', async () => {
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'All']])
    await run('git', args, source);
  await expectToInstall(`git+${pathToFileURL(source)}`);
});
