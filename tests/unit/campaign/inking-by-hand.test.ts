import { expect, test } from 'vitest';
import { reveal } from '../../../src/campaign/moves/mapmaking';
import { keyToHex } from '../../../src/hex/hex';
import { listed, onThePlain } from '../support/art';

test.each([false, true])(
  'land revealed in the wild is inked unless it touches a sketch (lost: %s)',
  (astray) => {
    const solo = onThePlain({ astray }).finishDay().finishDay();
    const before = listed(solo);
    solo.play(reveal(['5,0', '0,2', '2,-3', '1,-3'].map(keyToHex)));
    expect(listed(solo).filter((key) => !before.includes(key))).toEqual(['0,2', '5,0']);
  },
);
