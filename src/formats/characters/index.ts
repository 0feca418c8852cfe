import { Refusal } from '../../engine/refusal';
import type { Format } from '../format';
import { shownText } from '../text';
import { hasSaves } from './dividing';
import { fantasyStatblocksIn, isFantasyStatblock } from './fantasy-statblocks';
import { fifthEditionBlocksIn, isFifthEdition } from './fifth-edition';
import { isCharacterXml, readCharacterXml, statBlockFiles } from './hero-lab';
import { rosterIn } from './roster';
import type { StatBlock } from './stat-block';
import { tidy } from './tidy';
import { isTyped, readTyped, typedParts } from './typed';

const MOST_IN_A_FILE = 200;

function refuseCrowd<Each>(all: Each[]): Each[] {
  if (all.length > MOST_IN_A_FILE)
    throw new Refusal(
      `This holds more than ${MOST_IN_A_FILE} characters. Copy the ones you need and paste them.`,
    );
  return all;
}

function inParts(parts: string[]): StatBlock[] {
  return refuseCrowd(parts).map((part) => readTyped(tidy(part)));
}

function inText(text: string): StatBlock[] {
  return refuseCrowd(typedParts(text)).map(readTyped);
}

function inXml(xml: string): StatBlock[] {
  const { characters, text } = readCharacterXml(xml);
  return characters.length > 0 ? characters : hasSaves(tidy(text)) ? inText(text) : [];
}

/** A reader of characters. `otherwise` is the refusal for a file in which it finds none with a number. */
function characterFormat(
  format: Omit<Format, 'read'>,
  find: (...given: Parameters<Format['read']>) => StatBlock[],
  otherwise: string,
): Format {
  return {
    ...format,
    read(source, hints) {
      const characters = refuseCrowd(find(source, hints)).filter(({ stats }) =>
        Object.values(stats).some((value) => typeof value === 'number'),
      );
      if (characters.length === 0) throw new Refusal(otherwise);
      const warnings = characters.flatMap(({ name, warnings: own }) =>
        own.map((warning) => `${name || 'A character'}: ${warning}`),
      );
      return { characters, warnings };
    },
  };
}

export const CHARACTER_FORMATS: Format[] = [
  characterFormat(
    { id: 'hero-lab', name: 'a Hero Lab portfolio', claims: (source) => statBlockFiles(source).length > 0 },
    (source) =>
      refuseCrowd(statBlockFiles(source)).flatMap((name) => {
        const text = (source.packed?.textOf(name) ?? '').replace(/\r\n?/g, '\n');
        if (/\.xml$/i.test(name)) return inXml(text);
        const shown = shownText(text);
        return isTyped(shown) ? inText(shown) : [];
      }),
    'No Pathfinder 1e character was found in this Hero Lab portfolio. Paste the stat block instead.',
  ),
  characterFormat(
    { id: 'character-xml', name: 'Hero Lab’s XML', claims: ({ text }) => isCharacterXml(text) },
    ({ text }) => inXml(text),
    'This XML is not read: of characters in XML, only Hero Lab’s for Pathfinder 1e are. Paste the stat block instead.',
  ),
  characterFormat(
    {
      id: 'fantasy-statblocks',
      name: 'a Fantasy Statblocks note',
      claims: ({ text }) => isFantasyStatblock(text),
    },
    ({ text }) => inParts(fantasyStatblocksIn(text, MOST_IN_A_FILE + 1)),
    'This Fantasy Statblocks note has no saves or ability scores. Paste the whole stat block instead.',
  ),
  characterFormat(
    { id: 'roster', name: 'a spreadsheet of characters', claims: (source) => rosterIn(source).length > 0 },
    (source) => inParts(rosterIn(source)),
    'No characters were found. Give the spreadsheet headings such as Name, Level, Survival and Perception.',
  ),
  characterFormat(
    { id: 'stat-block', name: 'a Pathfinder stat block', claims: ({ text }) => isTyped(shownText(text)) },
    ({ text }) => inText(shownText(text)),
    'This is not a Pathfinder stat block: it has no saves, skills or ability scores.',
  ),
  characterFormat(
    {
      id: 'fifth-edition',
      name: 'a fifth-edition stat block',
      claims: ({ text }) => isFifthEdition(shownText(text)),
    },
    ({ text }) => fifthEditionBlocksIn(shownText(text), MOST_IN_A_FILE + 1),
    'This is not a fifth-edition stat block: it needs an armour class, hit points and ability scores.',
  ),
];
