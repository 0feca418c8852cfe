#!/usr/bin/env node
import { readFileSync, statSync } from 'node:fs';
import { readFile as load, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { seededChance } from '../dice/seeded';
import { simulate } from '../forecast/simulate';
import { readFile } from '../formats/read';
import { readingToReport } from '../formats/report';
import { readRulesFile, refuseLargeRulesFile, rulesFileToText } from '../formats/rules-file';
import { parseSetup } from '../formats/setup';
import { refuseLargeFile } from '../formats/source';
import { bytesToText } from '../formats/text';
import type { RulesFile } from '../rules';
import { presetNamed, PRESETS } from '../rules/presets';
import { serveAndAnnounce, serveLanAndAnnounce } from './announce';
import { withProgress } from './progress';

const USAGE =
  'hexfare [serve] [--port N] [--host H | --lan] | hexfare read FILE | hexfare simulate SETUP --days N [--seed S] | hexfare rules PRESET';
const MOST_DAYS = 1_000_000;

function wholeNumber(option: string, typed: string | undefined, least: number, most: number): number {
  if (typed !== undefined && /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most)
    return Number(typed);
  throw new Error(
    `--${option} must be a whole number from ${least} to ${most}${typed === undefined ? '' : `, not “${typed}”`}.`,
  );
}

async function bytesOf(path: string): Promise<Uint8Array> {
  refuseLargeFile((await stat(path)).size);
  return load(path);
}

function rulesFileAt(path: string): RulesFile | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) return undefined;
  try {
    refuseLargeRulesFile(found.size);
    return readRulesFile(readFileSync(path));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

function printPreset(id: string | undefined): void {
  const preset = id && presetNamed(id.toLowerCase());
  if (!preset)
    throw new Error(
      `${id ? `There is no preset “${id}”.` : 'Name a preset.'} There are ${PRESETS.map((each) => each.id).join(', ')}.`,
    );
  process.stdout.write(rulesFileToText(preset));
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: text,
      host: text,
      lan: { type: 'boolean' },
      days: text,
      seed: text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command = 'serve', file, ...rest] = positionals;
  if (values.help) {
    console.log(`Usage: ${USAGE}`);
  } else if (command === 'serve' && file === undefined) {
    const port = values.port === undefined ? undefined : wholeNumber('port', values.port, 0, 65535);
    const folder = fileURLToPath(new URL('../app', import.meta.url));
    if (values.lan && values.host !== undefined)
      throw new Error('--lan serves on all of this computer’s network addresses. Leave out --host.');
    await (values.lan ? serveLanAndAnnounce(folder, port) : serveAndAnnounce(folder, values.host, port));
  } else if (command === 'read' && file !== undefined && rest.length === 0) {
    const reading = await withProgress('Reading', async () => readFile(await bytesOf(file), file));
    console.log(JSON.stringify(readingToReport(reading)));
  } else if (command === 'simulate' && file !== undefined && rest.length === 0) {
    const [days, seed] = [
      wholeNumber('days', values.days, 1, MOST_DAYS),
      wholeNumber('seed', values.seed ?? '1', 0, 2 ** 32 - 1),
    ];
    const trial = parseSetup(bytesToText(await bytesOf(file)), (path) =>
      rulesFileAt(resolve(dirname(file), path)),
    );
    const rates = await withProgress('Playing the days', (report) =>
      simulate(trial, days, seededChance(seed), report),
    );
    console.log(JSON.stringify(rates));
  } else if (command === 'rules' && rest.length === 0) {
    printPreset(file);
  } else {
    throw new Error(`“${positionals.join(' ')}” is not a command. Usage: ${USAGE}`);
  }
}

main().catch((error: Error) => {
  console.error(`hexfare: ${error.message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 1;
});
