import { runPlaywright } from './support/playwright.mjs';

process.exit(runPlaywright(process.argv.slice(2)));
