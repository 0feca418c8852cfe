import { expect, test } from 'vitest';
import { readRulesFile, rulesFileToText } from '../../../../src/formats/rules-file';
import { publicPart } from '../../../../src/rules/own/public-part';
import { randomRules } from '../../support/random-rules';

test('the random rules files have no mistakes, and their public parts no secrets', () => {
  for (let seed = 1; seed <= 100; seed++) {
    const file = randomRules(seed);
    expect(readRulesFile(rulesFileToText(file))).toEqual(file);
    expect(JSON.stringify(publicPart(file))).not.toContain('SECRET');
  }
});
