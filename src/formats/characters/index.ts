import type { Format } from '../format';
import { shownText } from '../text';
import { isStatBlock, readStatBlock } from './stat-block';

export const CHARACTER_FORMATS: Format[] = [
  {
    id: 'stat-block',
    name: 'a Pathfinder stat block',
    claims: ({ text }) => isStatBlock(shownText(text)),
    read({ text }) {
      const { character, warnings } = readStatBlock(shownText(text));
      return { characters: [character], warnings };
    },
  },
];
