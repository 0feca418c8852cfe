import { labelToCell } from '../../hex/numbering';
import type { KeyEntry } from '../maps/map-draft';
import { divided } from './divided';
import { ownTerrainOf, type Said, settingsOf } from './draft';

// The Markdown that `makeKeyMarkdown` writes. Lines that the GM has added to it since are for the GM.

const HEX = /^## (-?\d\d-?\d\d|-?\d{2,4}\.-?\d{2,4})(?: (.*))?$/s;
const HEX_FIELD = /^- (Terrain|Own terrain|Region): (.*)$/s;
const SITE_FIELD = /^- (Kind|Tier|Opens a scene|Visible from): (.*)$/s;

export function isOwnMarkdown(text: string): boolean {
  if (!/^## -?\d\d/m.test(text)) return false;
  if (/^###.*\n\n- Kind: \w+\n- Tier: /m.test(text)) return true;
  const [title = '', ...lines] = text.split('\n').filter(Boolean);
  return title.startsWith('# ') && lines.every((line) => HEX.test(line) || HEX_FIELD.test(line));
}

const unescapedLine = (line: string): string => line.replace(/\\([!-/:-@[-`{-~])/g, '$1');

function textOfQuotation(lines: string[]): string {
  return lines
    .map((line, index) =>
      (index < lines.length - 1 && line.endsWith('  ') ? line.slice(0, -2) : line)
        .replace(/^> ?/, '')
        .replace(/(?<=\d)\\(\*)(?=\d)|\\([^*_])/g, '$1$2'),
    )
    .join('\n');
}

function fieldsIn(lines: string[], field: RegExp): Map<string | undefined, string> {
  return new Map(
    lines.map((line) => field.exec(line) ?? []).map(([, label, value = '']) => [label, unescapedLine(value)]),
  );
}

function entryOf([heading = '', ...lines]: string[]): KeyEntry {
  const [aloud, notes, added]: [string[], string[], string[]] = [[], [], []];
  let into = notes;
  for (const line of lines) {
    if (line === 'Read aloud:') into = aloud;
    else if (line === 'For the GM:') into = notes;
    else if (line.startsWith('>')) into.push(line);
    else if (line.trim() && !SITE_FIELD.test(line)) {
      added.push(line);
      into = notes;
    }
  }
  const fields = fieldsIn(lines, SITE_FIELD);
  return {
    name: unescapedLine(heading.slice(4)),
    ...settingsOf({
      kind: fields.get('Kind'),
      tier: fields.get('Tier'),
      opens: fields.get('Opens a scene'),
      sight: fields.get('Visible from'),
    }),
    description: textOfQuotation(aloud),
    notes: [textOfQuotation(notes), ...added].filter(Boolean).join('\n\n'),
  };
}

export function readOwnMarkdown(text: string): Said[] {
  return divided(text.split('\n'), HEX)
    .slice(1)
    .map(([heading = '', ...rest]): Said => {
      const [, label = '', name = ''] = HEX.exec(heading) ?? [];
      const [lines = [], ...sites] = divided(rest, /^###(?: |$)/);
      const fields = fieldsIn(lines, HEX_FIELD);
      const added = lines.filter((line) => line.trim() && !HEX_FIELD.test(line)).join('\n');
      return {
        cell: labelToCell(label) ?? [0, 0],
        kind: fields.get('Terrain') ?? '',
        own: ownTerrainOf(fields.get('Own terrain')),
        name: unescapedLine(name),
        region: fields.get('Region'),
        entries: [...(added ? [{ text: added }] : []), ...sites.map(entryOf)],
      };
    });
}
