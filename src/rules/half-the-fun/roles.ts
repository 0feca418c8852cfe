import type { Role } from '../../engine';

/** P13, p1 */
export const ROLES: readonly Role[] = [
  {
    id: 'navigator',
    name: 'Navigator',
    glyph: 'compass',
    rule: 'P14',
    summary: 'Keeps the party on course. The GM throws this die, so you never know how you did.',
  },
  {
    id: 'watch',
    name: 'Watch',
    glyph: 'spyglass',
    rule: 'P16',
    summary: 'Spots trouble before it springs, and leads the search when the party explores.',
  },
  {
    id: 'forager',
    name: 'Forager',
    glyph: 'berries-bowl',
    rule: 'P15',
    summary: 'Finds food and water for everyone, so that no rations are eaten.',
  },
  {
    id: 'inspiration',
    name: 'Inspiration',
    glyph: 'lyre',
    rule: 'P18',
    summary: 'Gets more miles out of a fast pace. A bard’s performance also helps every other role.',
  },
  {
    id: 'scout',
    name: 'Scout',
    glyph: 'hood',
    rule: 'P21',
    summary:
      'Covers the party’s tracks and hides the camp. When exploring, learns the Danger of land nearby.',
  },
  {
    id: 'chaplain',
    name: 'Chaplain',
    glyph: 'prayer',
    rule: 'P23',
    summary: 'A divine caster’s blessing doubles the night’s healing.',
  },
  {
    id: 'cartographer',
    name: 'Cartographer',
    glyph: 'quill-ink',
    rule: 'P24',
    summary:
      'When exploring, makes a map or gazetteer, which helps to navigate and explore there from then on.',
  },
];
