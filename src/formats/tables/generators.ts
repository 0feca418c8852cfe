import type { Source } from '../format';
import { oneLine } from '../text';
import type { Block } from './blocks';
import { tableFormat } from './grid';
import { callTo } from './results';

// The weighted lists of other programs: Roll20's TableExport, Hex Describe and Perchance.

type Lists = Map<string, [weight: string, text: string][]>;

/** In each of them, a list's name in brackets rolls on that list. */
function blocksOf(lists: Lists, scope = ''): Block[] {
  const linked = (text: string): string =>
    oneLine(text)
      .replace(/`dice: ?([^`]{1,30})`/g, '$1')
      .replace(/(?:\[\[ ?1t)?\[([^[\]]{1,100})\](?: ?\]\])?/g, (whole, name: string) =>
        lists.has(name) ? callTo(name + scope) : whole,
      )
      .replace(/\[{1,2} ?(\d*d\d[^[\]]{0,20})\]{1,2}/g, '$1');
  return [...lists]
    .filter(([, rows]) => rows.length > 0)
    .map(([name, rows]) => {
      const body = rows.map(([weight, text]) => [weight, linked(text)]);
      const coded = body.find(([, text = '']) => /[[{]/.test(text))?.[1];
      return {
        titles: [name],
        keys: [name + scope],
        header: ['Weight', 'Result'],
        body,
        roles: ['weight', 'aloud'],
        warnings: coded ? [`what stands in brackets is kept as it is, as in “${coded.slice(0, 60)}”`] : [],
      };
    });
}

function listNamed(lists: Lists, name: string): [string, string][] {
  const rows = lists.get(name) ?? [];
  lists.set(name, rows);
  return rows;
}

function findRoll20({ text }: Source): Block[] {
  const lists: Lists = new Map();
  for (const line of text.split('\n')) {
    const [command, name = '', item = '', weight = ''] = line.trim().split(' --').map(oneLine);
    // It writes brackets by their codes, so that Roll20 does not roll them on the way in.
    const decoded = item.replace(/<%%(\d{2,3})%%>/g, (_, code: string) => String.fromCharCode(Number(code)));
    if (command === '!import-table-item' && item) listNamed(lists, name).push([weight || '1', decoded]);
  }
  return blocksOf(lists);
}

function findHexDescribe({ text }: Source, any: boolean): Block[] {
  const lists: Lists = new Map();
  const lines = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  let [rows, used]: [[string, string][] | undefined, number] = [undefined, 0];
  for (const line of lines) {
    const [, name] = /^;([^;]+)$/.exec(line) ?? [];
    const [, weight, item = ''] = /^(\d+),(.*)$/.exec(line) ?? [];
    if (name) rows = listNamed(lists, oneLine(name));
    else if (weight) rows?.push([weight, item]);
    used += Number(!!name || (!!weight && !!rows));
  }
  return any || used >= lines.length * 0.8 ? blocksOf(lists) : [];
}

function perchanceIn(text: string, any: boolean, scope = ''): Block[] {
  const lists: Lists = new Map();
  let [rows, depth, coded]: [[string, string][] | undefined, number, boolean] = [undefined, 0, false];
  for (const line of text.split('\n')) {
    const words = oneLine(line.split(/(?:^|\s)\/\//, 1)[0] ?? '');
    const indent = line.length - line.trimStart().length;
    if (!words || (indent === 0 && /^[\w$]+ ?=/.test(words))) continue;
    if (indent === 0 && /^[a-z_$][\w$]*$/i.test(words)) [rows, depth] = [listNamed(lists, words), 0];
    else if (
      rows &&
      indent > 0 &&
      indent === (depth ||= indent) &&
      !/^(?:[-*] |[\w-]+:|\d[\d–-]*[.)]? \p{Lu})/u.test(words)
    ) {
      const [end = '', weight = '1'] = /\^ ?([\d.]{1,12})$/.exec(words) ?? [];
      rows.push([weight, words.slice(0, words.length - end.length)]);
      coded ||= !!end || /\[\w+\]/.test(words);
    } else if (!any) return [];
  }
  // These two only say what the page shows.
  for (const name of ['title', 'output', '$output'])
    if (lists.size > 1 && lists.get(name)?.length === 1) lists.delete(name);
  const isLists = [...lists.values()].every((each) => each.length > (coded ? 0 : 1));
  return any || isLists ? blocksOf(lists, scope) : [];
}

/** In Markdown, each fence is a generator of its own, whose lists may be named as another's are. */
function findPerchance({ text }: Source, any: boolean): Block[] {
  const fences = text.split(/^```/m).filter((_, at) => at % 2 === 1);
  const own = fences.filter((fence) => /^perchance/i.test(fence));
  if (own.length === 0) return perchanceIn(text, any);
  return own.flatMap((fence, at) => perchanceIn(fence.replace(/^.*/, ''), true, at > 0 ? ` ${at + 1}` : ''));
}

export const ROLL20 = tableFormat('roll20', 'Roll20 tables', findRoll20);
export const HEX_DESCRIBE = tableFormat('hex-describe', 'Hex Describe tables', findHexDescribe);
export const PERCHANCE = tableFormat('perchance', 'Perchance lists', findPerchance);
