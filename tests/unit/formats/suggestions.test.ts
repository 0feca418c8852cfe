import fc from 'fast-check';
import { expect, test } from 'vitest';
import { suggestionsFor } from '../../../src/formats/suggestions/suggestions';
import { ruleSetNamed } from '../../../src/rules';

/** "Name: prose" is a book's entry, which comes in as notes. Anything else is a plain row. */
function rowOf(words: string) {
  const [, name = words, notes] = /^([^:.]{1,30}): (.*)$/s.exec(words) ?? [];
  return { name, text: name, notes, weight: 1 };
}
const suggested = (words: string, rules = 'half-the-fun', heading = 'Moor') =>
  Object.assign({}, ...suggestionsFor(rowOf(words), heading, ruleSetNamed(rules)));
const effect = (kind, values = {}) => ({ effect: { kind, values } });

test.each([
  ['2d6 wolves', { foes: {}, amount: '2d6' }],
  ['1 hill giant (CR 7)', { foes: { count: 1 } }],
  ['Three hungry ogres arguing over a goat', { foes: { count: 3 } }],
  ['Goblins (2d4), 60 feet off', { foes: {}, amount: '2d4' }],
  ['Ghouls 1d6+1 lurk in a ditch', { foes: {}, amount: '1d6+1' }],
  ['1 mule and 2d6 goblins', { foes: {} }],
  ['Two bears and two druids', { foes: {} }],
  ['1d4 orcs and 2d6 goblins', { foes: {} }],
  ['Young Green Dragon (CR 8): She wheels overhead, 1d4 miles off.', { foes: {} }],
  ['Grey Knives: They have been paid to murder the travellers.', { foes: {} }],
  ['Fen Lurker: CR 4; Perception +8, Stealth −1.', { foes: { stealth: -1, perception: 8 } }],
  [
    'Frostwolves: A pack closes in. Their den can be tracked with a DC 18 Wisdom (Survival) check.',
    { foes: {}, ...effect('lair', { dc: 18 }) },
  ],
  [
    'False Lake: A mirage. On a failed DC 13 Will save, +5 DC to navigate.',
    effect('mirage', { dc: 13, misleads: 5 }),
  ],
  ['An illusory road leads them astray (Wisdom saving throw, DC 15)', effect('mirage', { dc: 15 })],
  [
    'Marsh Ague DC 16, 1d4 days, Dex Track',
    effect('disease', { name: 'Marsh Ague', dc: 16, onset: '1d4', ability: 'Dex' }),
  ],
  [
    'Midges: Each character must succeed on a DC 11 Constitution saving throw or contract bog fever.',
    effect('disease', { name: 'Bog fever', dc: 11 }),
  ],
  [
    'Grey Pox: Disease; save Fort DC 13; onset 2 days; effect 1d2 Cha damage.',
    effect('disease', { name: 'Grey Pox', dc: 13, onset: '2', ability: 'Cha' }),
  ],
  [
    'Spiked Pit: Perception DC 20; 2d6 falling damage, DC 18 Reflex avoids. 2 skeletons lie in it.',
    effect('trap', { spot: 20, save: 'reflex', dc: 18, harm: '2d6 falling damage' }),
  ],
  ['Scree: Travel is slowed until evening.', effect('slowGoing')],
  ['Deep mud halves the party’s speed today', effect('slowGoing')],
  ['Cache: 1d4 miles off, a cairn hides 2d6 days of food.', { ...effect('provisions'), amount: '2d6' }],
  ['A sack with five rations', { ...effect('provisions'), amount: '5' }],
  ['Herders: They are shy, but will guide the party to the ford.', effect('guides')],
  [
    'Old Tiger: It shadows the party. It attacks during the next encounter.',
    effect('stalker', { joins: 'It attacks during the next encounter.' }),
  ],
])('“%s”', (words, expected) => {
  expect(suggested(words)).toEqual(expected);
});

test.each([
  '2d6 pilgrims',
  '1d4 giant mushrooms',
  '3 wolf pelts',
  'Wolf tracks',
  'Bear Creek',
  '2 dead goblins',
  'The bones of 1d4 trolls',
  'A statue of a dragon',
  'Friendly ogre',
  'A camp, 2 miles from bandits',
  'Dust devil',
  'A pedlar who fears bandits',
  'Elk: They never attack the party.',
  'Grass Fire (CR 5): Seen from 2d6 × 100 feet with a DC 10 Perception check. It deals 1d6 fire damage.',
  'A mirage of towers',
  'Mirage: DC 99 Will save.',
  'Hermit: He can cure disease with a DC 15 Heal check.',
  'Cold Snap: DC 15 Fortitude save or take 1d6 nonlethal damage.',
  'Rats: Their bite carries sewer plague (DC 11 Fortitude).',
  'An old trap, long sprung',
  'Ford: The water does not slow the party.',
  'Webs: Speed is halved for 1d4 rounds.',
  'Damp spoils 1d4 rations',
  'A beggar asks for 2 rations',
  '2d6 berries, all poisonous',
  'A closer look will lead the party to a box',
  'Wisps: They will lead the party astray.',
  'Finds: 1) 2d6 rations, 2) 1d4 wolves.',
])('“%s” suggests nothing', (words) => {
  expect(suggested(words)).toEqual({});
});

test('a table of diseases says what its rows are', () => {
  expect(suggested('Redeye DC 12, 1day, Wis Track', 'half-the-fun', 'Disease')).toEqual(
    effect('disease', { name: 'Redeye', dc: 12, onset: '1', ability: 'Wis' }),
  );
  expect(suggested('Redeye DC 12, 1day, Wis Track')).toEqual({});
  expect(suggested('Frost: DC 15 Fortitude.', 'half-the-fun', 'Hazards and diseases')).toEqual({});
});

test('only what the rule set declares, and the row lacks, is suggested', () => {
  expect(suggested('Scree: Travel is slowed until evening.', 'red-hack')).toEqual({});
  expect(suggested('1d6 rations', 'red-hack')).toEqual({ ...effect('provisions'), amount: '1d6' });
  expect(suggested('Lurker: Perception +8, Stealth +1.', 'red-hack')).toEqual({ foes: {} });
  const word = fc.constantFrom(
    ...'2d6|3|wolves|rations|DC 12|Will|Fortitude|mirage|fever|lair|Survival|track|.|:|(|slow going'.split(
      '|',
    ),
  );
  const rules = ruleSetNamed('half-the-fun');
  fc.assert(
    fc.property(fc.array(fc.oneof(word, word, fc.string()), { maxLength: 12 }), (words) => {
      const row = rowOf(words.join(' '));
      const taken = Object.assign({}, row, ...suggestionsFor(row, '', rules));
      expect(suggestionsFor(taken, '', rules)).toEqual([]);
    }),
  );
});
