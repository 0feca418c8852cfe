import type { Narration } from '../runner/events';
import type { Gist, Shared } from './gists';
import { capitalised, isolated, listOf } from './words';

/** A narration, as the GM or a player has it. */
export type Said = Pick<Narration, 'kind' | 'topic' | 'text' | 'gist' | 'secret'>;

export function isSaid<Line extends { kind: string }>(line: Line): line is Line & Said {
  return line.kind === 'note';
}

export function gistOf(line: { kind: string }): Gist | undefined {
  return isSaid(line) ? line.gist : undefined;
}

/** Whether it tells of healing when nobody is known to be hurt. Reports fold that away with the rolls. */
export function isIdle(line: { kind: string }): boolean {
  const gist = gistOf(line);
  return gist?.as === 'bookkeeping' && !!gist.idle;
}

function sharedWords([first, ...others]: [Shared, ...Shared[]]): string {
  const all = [first, ...others];
  const people = all.filter(({ among }) => among);
  const isEveryone = people.length > 1 && people.length === people[0]?.among;
  const names = all.flatMap(({ who, among }) => (isEveryone && among ? [] : isolated(who)));
  if (isEveryone && first.all) return first.all;
  const [before, after] = first.around;
  return (
    capitalised(before) + listOf(isEveryone ? [before ? 'everyone' : 'Everyone', ...names] : names) + after
  );
}

/** With one line, where the first stood, for each thing that befell several characters. `exact` keeps every figure. */
export function withShared<Line extends { kind: string }>(lines: readonly Line[], exact = false): Line[] {
  const groups = new Map<string, { at: number; group: [Shared, ...Shared[]] }>();
  /** By character, where the latest line that names them stands. */
  const latest = new Map<string, number>();
  const firsts = lines.flatMap((line, at): { line: Line; group?: [Shared, ...Shared[]] }[] => {
    if (!isSaid(line) || line.gist?.as !== 'shared' || (exact && line.gist.rough)) return [{ line }];
    const { gist } = line;
    const key = JSON.stringify([gist.around, !!line.secret]);
    const earlier = groups.get(key);
    // Each character's lines keep their order, so what befalls one again is a new event.
    if (earlier && earlier.at > (latest.get(gist.who) ?? -1)) {
      earlier.group.push(gist);
      latest.set(gist.who, earlier.at);
      return [];
    }
    groups.set(key, { at, group: [gist] });
    latest.set(gist.who, at);
    return [{ line, group: groups.get(key)?.group }];
  });
  return firsts.map(({ line, group }) =>
    group && !(exact && group.length === 1) ? { ...line, text: sharedWords(group), gist: undefined } : line,
  );
}

/** Two who look at the same land learn the same thing, which is said once. */
export function withFindingsOnce<Line extends { kind: string }>(lines: readonly Line[]): Line[] {
  const findings = new Set<string>();
  return lines.filter((line) => {
    if (!isSaid(line) || line.topic !== 'found' || line.gist?.as !== 'bookkeeping') return true;
    return !findings.has(line.text) && findings.add(line.text);
  });
}

/** A turn's full report, less the morning's outlook once the weather is known, and a line that its scene repeats. */
export function reportOf<Line extends { kind: string }>(lines: readonly Line[]): Line[] {
  const isSettled = lines.some((line) => gistOf(line)?.as === 'weather');
  const isOutlook = ({ topic, gist }: Said): boolean => topic === 'weather' && gist?.as === 'bookkeeping';
  const scenes = new Set(
    lines.flatMap((line) => (line.kind === 'scene' && 'text' in line ? [line.text] : [])),
  );
  return withShared(withFindingsOnce(lines), true).filter(
    (line) => !isSaid(line) || !((isSettled && isOutlook(line)) || scenes.has(line.text)),
  );
}
