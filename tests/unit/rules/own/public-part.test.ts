import { expect, test } from 'vitest';
import { turnFrom } from '../../../../src/engine/runner/run';
import { compile } from '../../../../src/rules/own';
import type { Test, WholeRules } from '../../../../src/rules/own/file';
import { publicPart } from '../../../../src/rules/own/public-part';
import { PRESETS } from '../../../../src/rules/presets';
import { castOf } from '../../support/day';
import {
  add,
  always,
  counter,
  D20,
  failOrPass,
  n,
  named,
  of,
  play,
  rulesWith,
  SCOUTS,
  step,
  track,
} from './files';

const doomed: Test[] = [
  { fact: 'number', source: { from: 'counter', id: 'hush-doom' }, comparison: 'at-least', value: 1 },
];
const { columns, rows } = rulesWith().terrain;

/** Everything that is secret has "hush" in it. */
const SECRETIVE = rulesWith({
  terrain: {
    columns: [...columns, { ...named('hush-dc'), secret: true }],
    rows: rows.map((row) => ({ ...row, cells: { ...row.cells, 'hush-dc': 17 } })),
  },
  movement: { ...rulesWith().movement, cost: of('column', 'hush-dc') },
  lookUps: [
    {
      ...named('hush-omens'),
      by: { from: 'counter', id: 'hush-doom' },
      columns: [named('omen')],
      rows: [{ ...named('r'), from: 0, cells: { omen: 1 } }],
    },
  ],
  counters: [counter('score'), counter('hush-doom', { secret: true }), track('want')],
  meals: [
    { ...named('hush-meal'), supply: 'hush-doom', amount: 1, wanting: 'want' },
    { ...named('meal'), supply: 'score', amount: 1, wanting: 'want', step: 'hush-plot' },
  ],
  steps: [
    step('hush-plot', { when: 'called', shown: 'secret', who: SCOUTS, roll: D20 }),
    step('hush-omen', { onlyIf: doomed, bands: always(add('score')) }),
    step('look', {
      who: SCOUTS,
      times: { ...of('counter', 'hush-doom'), base: 1 },
      roll: { ...D20, target: of('column', 'hush-dc') },
      bands: failOrPass([add('hush-doom')]),
    }),
    step('meet', {
      bands: always(
        { do: 'draw', table: 'hush-table', first: ['hush-plot'] },
        { do: 'run', step: 'hush-plot' },
        {
          do: 'offer',
          id: 'o',
          question: 'Go?',
          options: [named('no'), { ...named('yes'), step: 'hush-plot' }],
        },
        { do: 'tell', to: 'gm', text: 'hush' },
        add('score', { base: 0, source: { from: 'look-up', id: 'hush-omens', column: 'omen' } }),
      ),
    }),
  ],
  modifiers: [
    { ...named('hush-curse'), onlyIf: doomed, on: { what: 'roll', steps: [] }, does: 'disadvantage' },
    { ...named('hush-help'), on: { what: 'roll', steps: ['hush-plot'] }, does: 'add', amount: n(1) },
    { ...named('help'), on: { what: 'roll', steps: ['hush-plot', 'look'] }, does: 'add', amount: n(1) },
  ],
});

const DOOM = { memory: { public: {}, secret: { 'counter/hush-doom party': 2 } } };

test('the public part names nothing secret', () => {
  expect(JSON.stringify(publicPart(SECRETIVE))).not.toMatch(/hush|17/);
  expect(publicPart(SECRETIVE).steps.map(({ id }) => id)).toEqual(['look', 'meet']);
});

test('a secret changes nothing that a player is asked', () => {
  const asked = (journey) =>
    play(SECRETIVE, { party: [{ role: 'scout' }], journey }).answered.filter(({ request }) => request.roller);
  expect(asked({})).toHaveLength(1);
  expect(asked(structuredClone(DOOM))).toEqual(asked({}));
});

function cardsOf(file: WholeRules) {
  const ruleSet = compile(file);
  const { travellers, start, season } = castOf({ ruleSet, journey: structuredClone(DOOM) });
  const turn = turnFrom(ruleSet, {
    journey: start,
    party: { characters: travellers, modifiers: [] },
    settings: {},
    numbers: {},
    season,
  });
  const here = { terrain: 'swamp' as const, paths: {}, sites: [] };
  return ruleSet.roles.map(({ id }) =>
    ruleSet.roleCard(turn, { activity: 'travel' }, here, travellers[0], id, { a: id }),
  );
}

test.each([SECRETIVE, ...PRESETS])(
  'the public part of $id gives the same role cards, and is its own public part',
  (file) => {
    expect(cardsOf(publicPart(file))).toEqual(cardsOf(file));
    expect(publicPart(publicPart(file))).toEqual(publicPart(file));
  },
);

test('an open roll of the GM’s that only feeds a secret counter stays off the phones', () => {
  const wolves = step('hush-wolves', { roll: D20, bands: failOrPass([add('hush-doom')]) });
  const file = rulesWith({ counters: [counter('hush-doom', { secret: true })], steps: [wolves] });
  expect(JSON.stringify(publicPart(file))).not.toContain('hush');
  const known = { ...file, steps: [{ ...wolves, shown: 'screened' as const }] };
  expect(publicPart(known).steps).toHaveLength(1);
});
