import { expect, test } from 'vitest';
import { removeSite, writeSite } from '../../../src/campaign/moves/keying';
import { amended } from '../../../src/campaign/record/record';
import { hexToKey } from '../../../src/hex/hex';
import { LONGEST_KEY } from '../../../src/world/key';
import type { Site } from '../../../src/world/land';
import { calmRandom } from '../support/random';
import { contentsOf } from '../support/secrets';
import { sampleRecord, seatTable, Solo } from '../support/table';

const NEXT_DOOR = { q: 0, r: 1 };
const WELL: Site = { id: 'well', name: 'Well', kind: 'other', tier: 'secret', description: '', notes: '' };
const keyOf = ({ game }: Solo) => game.record.world.lands[hexToKey(NEXT_DOOR)].sites;

test('a hex’s entries share its limit, and a refusal changes nothing', () => {
  const solo = new Solo().play(writeSite(NEXT_DOOR, WELL, { notes: 'a'.repeat(LONGEST_KEY) }));
  const before = keyOf(solo);
  expect(() => solo.play(writeSite(NEXT_DOOR, { ...WELL, id: 'other' }, { description: 'b' }))).toThrow(
    'at most 20,000 characters, and this would make 20,001',
  );
  expect(keyOf(solo)).toBe(before);
});

test('a key that is too long already can be shortened', () => {
  const record = sampleRecord();
  const [{ lands }, key] = [record.world, hexToKey(NEXT_DOOR)];
  const long = { ...lands[key], sites: [{ ...WELL, notes: 'a'.repeat(30_000) }] };
  const solo = new Solo(calmRandom(), amended(record, { world: { lands: { ...lands, [key]: long } } }));
  expect(keyOf(solo.play(writeSite(NEXT_DOOR, WELL, { notes: 'a'.repeat(25_000) })))[0].notes).toHaveLength(
    25_000,
  );
});

test('two edits made from one old copy of an entry both stand', () => {
  const solo = new Solo().play(
    writeSite(NEXT_DOOR, WELL, { notes: 'Deep' }),
    writeSite(NEXT_DOOR, WELL, { kind: 'ruin' }),
  );
  expect(keyOf(solo)).toEqual([{ ...WELL, notes: 'Deep', kind: 'ruin' }]);
});

test('writing what is hidden, secret or the GM’s own changes nothing on the phones', async () => {
  const { referee, doc } = await seatTable([]);
  await referee.play(writeSite(NEXT_DOOR, WELL, { tier: 'landmark' }));
  const before = contentsOf(doc);
  expect(JSON.stringify(before)).toContain('Well');
  for (const hex of [{ q: 0, r: 0 }, NEXT_DOOR]) {
    const crypt = { ...WELL, id: `crypt ${hex.r}`, name: 'Crypt', description: 'Bones' };
    await referee.play(writeSite(hex, crypt, { visibleFrom: 5, opens: 'every' }));
    await referee.play(writeSite(hex, crypt, { tier: 'hidden' }));
    expect(contentsOf(doc)).toEqual(before);
    await referee.play(removeSite(hex, crypt.id));
  }
  await referee.play(writeSite(NEXT_DOOR, WELL, { notes: 'Poisoned', opens: 'never' }));
  expect(contentsOf(doc)).toEqual(before);
});
