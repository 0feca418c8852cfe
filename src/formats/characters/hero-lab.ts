import { Parser } from 'htmlparser2';
import type { Source } from '../format';
import { classesIn } from './classes';
import { statOfSkill } from './skills';
import { type Findings, type StatBlock, statBlockOf } from './stat-block';

/** A portfolio holds each character three times. The text has the conditional bonuses, so it comes first. */
const FOLDERS = ['statblocks_text/', 'statblocks_html/', 'statblocks_xml/'];
const DEEPEST = 100;

/** The names of a portfolio's stat blocks, in its own order; none for any other ZIP. */
export function statBlockFiles({ packed }: Source): string[] {
  const inFolders = FOLDERS.map((folder) =>
    (packed?.names ?? []).filter(
      (name) => name.includes(folder) && /\/[^./][^/]*\.(txt|html?|xml)$/i.test(name),
    ),
  );
  const order = new Intl.Collator('en', { numeric: true });
  return (inFolders.find((names) => names.length > 0) ?? []).toSorted((a, b) => order.compare(a, b));
}

export function isCharacterXml(text: string): boolean {
  return /^\s*</.test(text) && /<(character|statblock)[\s>]|signature="Hero Lab/.test(text.slice(0, 5000));
}

function numberIn(attribute: string | undefined): number | null {
  const plain = (attribute ?? '').replace('−', '-');
  return /^[+-]?\d{1,4}$/.test(plain) ? Number(plain) : null;
}

interface Gathered extends Findings {
  /** Saves and ability modifiers, by the first three letters of their names. */
  numbers: Map<string, number | null>;
  ability: string;
}

function gathering(name: string): Gathered {
  const numbers: Gathered['numbers'] = new Map();
  const numberOf = (of: string): number | null => numbers.get(of.slice(0, 3)) ?? null;
  return {
    name,
    level: null,
    classes: [],
    divineSpells: false,
    size: '',
    senses: '',
    hitPoints: null,
    skills: [],
    warnings: [],
    modifierOf: numberOf,
    saveOf: numberOf,
    numbers,
    ability: '',
  };
}

function gather(found: Gathered, tag: string, parent: string, attributes: Record<string, string>): void {
  const { name = '', abbr = name, value } = attributes;
  const key = abbr.slice(0, 3).toLowerCase();
  if (tag === 'classes') found.level = numberIn(attributes.level) || null;
  else if (tag === 'class') {
    found.classes.push(...classesIn(name));
    found.divineSpells ||= attributes.castersource === 'Divine' && Number(attributes.casterlevel) > 0;
  } else if (tag === 'size' && parent === 'character') found.size = name;
  else if (tag === 'special' && parent === 'senses') found.senses += `${name};`;
  else if (tag === 'health') found.hitPoints = numberIn(attributes.hitpoints);
  else if (tag === 'attribute') found.ability = key;
  else if (tag === 'attrbonus')
    found.numbers.set(found.ability, numberIn(attributes.modified ?? attributes.text));
  else if (tag === 'save') found.numbers.set(key, numberIn(attributes.save));
  else if (tag === 'skill' && attributes.usable !== 'no') {
    const stat = statOfSkill(name);
    // Every skill is listed, trained or not.
    const untrained = attributes.ranks === '0' && (attributes.trainedonly === 'yes' || stat === 'cooking');
    if (stat && !untrained)
      found.skills.push({ stat, written: name, total: numberIn(value), conditionals: [] });
  }
}

/** A companion is a `character` inside its master's. Portfolios from before the ZIP hold stat blocks as `text`. */
export function readCharacterXml(xml: string): { characters: StatBlock[]; text: string } {
  const [all, open]: [Gathered[], Gathered[]] = [[], []];
  const tags: string[] = [];
  let text = '';
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const [found, parent = ''] = [open.at(-1), tags.at(-1)];
        // The parser's time grows with the square of the depth.
        if (tags.push(tag) > DEEPEST) parser.pause();
        if (tag === 'character') {
          const begun = gathering(attributes.name ?? '');
          all.push(begun);
          open.push(begun);
        } else if (found) gather(found, tag, parent, attributes);
      },
      onclosetag(tag) {
        tags.pop();
        if (tag === 'character') open.pop();
        text += '\n';
      },
      ontext: (part) => void (text += part),
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return { characters: all.filter(({ name, skills }) => name && skills.length > 0).map(statBlockOf), text };
}
