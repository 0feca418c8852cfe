import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20), numRuns: Number(process.env.RUNS ?? 60) });
