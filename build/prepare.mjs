// Builds the app whenever npm prepares the package: in a checkout, for `npm pack`, and for an install from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// `npm install --global git+…` passes its --global on to the clone, and so leaves it without the tools to build with.
if (!existsSync('node_modules/vite')) run('npm ci --global=false --prefix . --include=dev --ignore-scripts');
run('npm run -s --global=false --prefix . build');
