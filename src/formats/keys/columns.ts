import type { ColumnRole } from '../format';
import { guessKind, guessTerrain, isOnlyTerrain } from '../maps/map-words';
import { tierNamed } from './draft';

// What each column of a key's spreadsheet holds.

/** The GM may give a column any of these. */
export const KEY_ROLES = [
  'hex',
  'terrain',
  'name',
  'aloud',
  'notes',
  'tier',
  'omit',
] as const satisfies ColumnRole[];

/** The rest are known by their headings alone. */
export type Field = (typeof KEY_ROLES)[number] | 'hexName' | 'region' | 'own' | 'kind' | 'opens' | 'sight';

/** The first that matches wins: "GM description" is not read aloud, nor is "Not for players". */
const HEADINGS: [RegExp, Field][] = [
  [/^hex(?:es)?(?: ?(?:no|nr|num|number|id|ref|reference|code|key|location|coords?|coordinates?))?$/, 'hex'],
  [/^(?:(?:map|grid) )?(?:coords?|coordinates?|xxyy|ccrr)$|^(?:map|grid) ref(?:erence)?$/, 'hex'],
  [/^hex name$/, 'hexName'],
  [/^own terrain$/, 'own'],
  [/^opens a scene$/, 'opens'],
  [/^visible from$/, 'sight'],
  [/^(?:region|realm)(?: name)?$/, 'region'],
  [/^(?:tier|visibility|secrecy)$/, 'tier'],
  [/^(?:(?:primary|main|base|hex) )?(?:terrain|biome|landscape|environment)(?: type)?$/, 'terrain'],
  [/^(?:(?:place|site|location|feature|entry) )?(?:name|title)$/, 'name'],
  [
    /^(?:read ?aloud|read out|boxed|box|player|players|player s|player facing|for (?:the )?players)(?: text| description)?$/,
    'aloud',
  ],
  [/^(?:what )?(?:they|you|(?:the )?(?:players|party|pcs|characters)) (?:can )?sees?$/, 'aloud'],
];

export function plainHeading(heading: string): string {
  return heading
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

export function fieldHeaded(heading: string): Field | undefined {
  const words = plainHeading(heading);
  return HEADINGS.find(([pattern]) => pattern.test(words))?.[1];
}

/** The higher, the likelier that a column of text is the entry's description. At 0 its heading is kept with its text. */
export function proseRank(heading: string): number {
  const words = plainHeading(heading)
    .replace(/\b(?:for|the|gm|dm|s|only|hex)\b/g, '')
    .trim();
  if (/^(?:description|desc|text|entry|contents?|summary)$/.test(words)) return 2;
  return /^(?:notes?|details?|comments?|key|)$/.test(words) ? 1 : 0;
}

const MAY_NAME = /^(?:location|place|site|feature|landmark|poi|point of interest|settlement|)$/;

/** By its heading, or else by what it holds. `hexColumns` are known already. */
export function guessFields(header: string[], body: string[][], hexColumns: number[]): Field[] {
  const fields = header.map((heading, column): Field | undefined => {
    const field = fieldHeaded(heading);
    return hexColumns.includes(column) ? 'hex' : field === 'hex' ? 'notes' : field;
  });
  header.forEach((heading, column) => {
    if (fields[column]) return;
    const cells = body.flatMap((row) => row[column]?.trim() || []);
    const words = plainHeading(heading);
    const most = (test: (cell: string) => unknown, share = 0.7): boolean =>
      cells.length > 0 &&
      cells.filter((cell) => cell.length <= 60 && test(cell)).length >= cells.length * share;
    const isLast = column === header.length - 1;
    const guesses: [Field, boolean][] = [
      ['tier', most(tierNamed, 1)],
      [
        'terrain',
        most(/^(?:hex )?type$/.test(words) ? guessTerrain : isOnlyTerrain) && proseRank(heading) < 2,
      ],
      ['kind', /^(?:kind|type)$/.test(words) && most((cell) => guessKind(cell) ?? /^other$/i.test(cell), 1)],
      [
        'name',
        MAY_NAME.test(words) &&
          (!!words || !isLast) &&
          most((cell) => /\p{L}/u.test(cell) && !/[.!?]$/.test(cell), 1),
      ],
    ];
    fields[column] = guesses.find(([field, fits]) => fits && !fields.includes(field))?.[0] ?? 'notes';
  });
  const isOnlyName = !fields.includes('name');
  return fields.map((field) => (field === 'hexName' && isOnlyName ? 'name' : (field ?? 'notes')));
}
