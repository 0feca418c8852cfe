#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve';

const USAGE = 'hexfare [serve] [--port N] [--host H]';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(`Usage: ${USAGE}`);
  const [command = 'serve', ...rest] = positionals;
  if (command !== 'serve' || rest.length > 0)
    throw new Error(`“${positionals.join(' ')}” is not a command. Usage: ${USAGE}`);
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) <= 65535)) {
    throw new Error(`--port must be a number from 0 to 65535, not “${values.port}”.`);
  }
  const folder = fileURLToPath(new URL('../app', import.meta.url));
  const address = await serve(
    folder,
    values.host,
    values.port === undefined ? undefined : Number(values.port),
  );
  console.log(`Hexfare is at ${address}`);
}

main().catch((error: Error) => {
  console.error(`hexfare: ${error.message}`);
  process.exitCode = 1;
});
