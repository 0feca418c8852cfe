import * as v from 'valibot';
import { Refusal } from '../engine/refusal';
import { counted } from '../engine/text/words';
import { RULES_FORMAT, type RulesFile } from '../rules/own/file';
import { mistakesIn } from '../rules/own/mistakes';
import { type Path, placeOf, quoted } from '../rules/own/mistakes/place';
import { RulesFileSchema } from '../rules/own/schema';
import { ownFileWords } from './foreign';
import { bytesToText } from './text';

/** With its spaces and line ends, which the limit on the rules themselves leaves out. */
export const LARGEST_RULES_FILE = 2_000_000;

const NOT_RULES =
  'This is not a rules file. A rules file is JSON whose “kind” is “rules” or “house-rules”: export one from the rules editor, or start from “hexfare rules PRESET”.';

export function refuseLargeRulesFile(size: number): void {
  if (size > LARGEST_RULES_FILE)
    throw new Refusal(`This is too large for a rules file: the most is ${LARGEST_RULES_FILE / 1e6} MB.`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/\bkind\W{1,9}(house-)?rules\b/.test(text)) throw new Refusal(NOT_RULES);
    throw new Refusal(
      `This rules file is not valid JSON. Look for a missing or extra comma, a curly quotation mark, a comment, or an end that was cut off. (${(error as Error).message})`,
    );
  }
}

const KINDS: Record<string, string> = {
  string: 'text in quotation marks',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list, in [ ]',
  Object: 'some fields, in { }',
};

function wordsFor({ expected, input }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'This is missing.';
  const wanted = (expected ?? '').replace(/^\(|\)$/g, '').split(' | ');
  const given = isObject(input) ? KINDS[Array.isArray(input) ? 'Array' : 'Object'] : quoted(input);
  return `Give ${wanted.map((kind) => KINDS[kind] ?? kind).join(' or ')}, not ${given}.`;
}

/** The schema passes over a field that it does not know, and a misspelt “onlyIf” would then change the rules unseen. */
function strayField(given: unknown, read: unknown): Path | undefined {
  if (!isObject(given) || !isObject(read)) return undefined;
  for (const [name, value] of Object.entries(given)) {
    const key = Array.isArray(given) ? Number(name) : name;
    const rest = Object.hasOwn(read, key) ? strayField(value, read[key]) : [];
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** Gives a file that is fit to play, or throws a Refusal that names the place. */
export function readRulesFile(content: Uint8Array | string): RulesFile {
  refuseLargeRulesFile(content.length);
  const whole = typeof content === 'string' ? content : bytesToText(content);
  // Text from a chat or a forum often comes in a code fence.
  const text = whole.trim().replace(/^```\w*|```$/g, '');
  const parsed = parseJson(text);
  if (!isObject(parsed) || (parsed.kind !== 'rules' && parsed.kind !== 'house-rules'))
    throw new Refusal(ownFileWords(text) ?? NOT_RULES);
  // Text editors look for the JSON Schema under `$schema`.
  const { $schema: _schema, ...given } = parsed;
  if (typeof given.format === 'number' && given.format > RULES_FORMAT)
    throw new Refusal(
      `This rules file is of format ${given.format}, from a newer Hexfare. This one reads format ${RULES_FORMAT}: update it, and try again.`,
    );
  const { success, output, issues } = v.safeParse(RulesFileSchema, given, { abortEarly: true });
  if (!success) {
    const path = issues[0].path?.map(({ key }) => key as Path[number]) ?? [];
    throw new Refusal(`${placeOf(given, path)}: ${wordsFor(issues[0])}`);
  }
  const stray = strayField(given, output);
  if (stray)
    throw new Refusal(
      `${placeOf(given, stray.slice(0, -1))}: There is no field ${quoted(stray.at(-1))} here. Check its spelling, or remove it.`,
    );
  const [first, ...others] = mistakesIn(output);
  if (!first) return output;
  const more = others.length > 0 ? ` (And ${counted(others.length, 'other mistake')}.)` : '';
  throw new Refusal(`${first.place}: ${first.text}${more}`);
}

export function rulesFileToText(file: RulesFile): string {
  return `${JSON.stringify(v.parse(RulesFileSchema, file), null, 2)}\n`;
}
