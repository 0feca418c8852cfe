// Builds the app whenever npm prepares the package: in a checkout, for `npm pack`, and for an install from git.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// `npm install --global git+…` passes its --global on to its own temporary clone. That leaves the clone without the tools
// to build with, and leaves a link to the clone where the package is about to be unpacked.
if (process.env.npm_config_global === 'true' && basename(process.cwd()).startsWith('git-clone')) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'hexfare');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
  if (!existsSync('node_modules/vite'))
    run('npm ci --global=false --prefix . --include=dev --ignore-scripts');
}
run('npm run -s --global=false --prefix . build');
