import type { March, Sky } from './gists';
import { daysName, type Leg, legWords, stretchWords } from './marches';
import { gistOf, isSaid, type Said, withShared } from './sharing';
import { capitalised, numberName } from './words';

// Retells finished days as a story, by their narrations' gists. A narration with no gist is told as it stands.

interface AnyLine {
  kind: string;
}

/** All that was said of one day, over all of its turns. */
export interface DayLines<Line> {
  day: number;
  lines: readonly Line[];
}

/** One day, or several quiet ones. */
export interface Passage<Line> {
  days: number[];
  lines: (Line | Said)[];
}

function marchesIn(lines: readonly AnyLine[]): March[] {
  return lines.map(gistOf).filter((gist) => gist?.as === 'march');
}

/** The name of the ground where these lines leave the party, if they tell. */
export function groundAfter(lines: readonly AnyLine[]): string | undefined {
  return marchesIn(lines).findLast(({ end }) => end)?.end?.ground;
}

/** Whether a day is remembered for this line. */
export function isNotable(line: AnyLine): boolean {
  if (!isSaid(line)) return line.kind === 'scene';
  const { gist } = line;
  if (gist?.as === 'march') return !!gist.end?.site;
  if (gist?.as === 'weather') return !!gist.severe;
  return gist?.as !== 'bookkeeping' && gist?.as !== 'halt';
}

/** What the story leaves out or puts more briefly, for whoever wants the figures. */
export function figuresIn<Line extends AnyLine>(lines: readonly Line[]): (Line & Said)[] {
  return lines.filter(isSaid).filter(({ gist, text }) => {
    if (gist?.as === 'shared') return gist.rough;
    return gist && 'words' in gist ? gist.words !== text : gist?.as === 'bookkeeping' || gist?.as === 'march';
  });
}

/** Whether the story has just said this: that the party was stopped, where it really is, or a figure that a scene gave. */
function isRepeat({ gist, topic, text, secret }: Said, story: readonly AnyLine[]): boolean {
  const textOf = (line?: AnyLine): string => (line && 'text' in line ? String(line.text) : '');
  if (gist?.as !== 'told') return !!secret && topic === 'travel' && textOf(story.at(-1)) === text;
  if (gist.figure === undefined) return topic === 'travel' && textOf(story.at(-1)) === gist.words;
  const scene = story.findLast((line) => !isSaid(line) || line.topic !== 'scene');
  const spellings = [String(gist.figure), numberName(gist.figure)];
  const words = textOf(scene).toLowerCase().split(/\W+/);
  return scene?.kind === 'scene' && spellings.some((each) => words.includes(each));
}

/** One day's story. Its marches are told as one, up to each scene, and each place where the party came or was stopped. */
export function retell<Line extends AnyLine>({ day, lines }: DayLines<Line>, from?: string): (Line | Said)[] {
  const scenes = new Set(lines.flatMap((line) => (line.kind === 'scene' && 'text' in line ? line.text : [])));
  const story: (Line | Said)[] = [];
  const legs = new Map<Line | Said, Leg>();
  const halts = new Set<string>();
  const hasMarched = marchesIn(lines).length > 0;
  let open: (Line & Said) | undefined;
  let stopped: Leg | undefined;
  for (const line of withShared(lines)) {
    if (!isSaid(line)) {
      if (line.kind !== 'scene') continue;
      story.push(line);
      stopped = open && legs.get(open);
      continue;
    }
    const { gist } = line;
    const leg = open && legs.get(open);
    if (gist?.as === 'bookkeeping' || scenes.has(line.text) || isRepeat(line, story)) continue;
    if (gist?.as === 'told' && scenes.has(gist.words)) continue;
    if (gist?.as === 'told' && line.topic === 'travel') stopped = leg;
    if (gist?.as === 'march') {
      if (gist.miles === 0 && leg) continue;
      const goesOn = leg && leg !== stopped && !leg.arrived && !leg.marches.at(-1)?.end?.site;
      if (goesOn && open) story.splice(story.indexOf(open), 1);
      const began = leg?.marches.findLast(({ end }) => end)?.end?.ground ?? from;
      legs.set(line, goesOn ? { ...leg, marches: [...leg.marches, gist] } : { marches: [gist], from: began });
      story.push((open = line));
    } else if (gist?.as === 'arrival' && leg?.marches.at(-1)?.end) leg.arrived = true;
    else if (gist?.as === 'halt') {
      if (!hasMarched && !halts.has(gist.words)) story.push({ ...line, text: gist.words });
      halts.add(gist.words);
    } else story.push(gist && 'words' in gist ? { ...line, text: gist.words } : line);
  }
  let told = 0;
  return story.map((line) => {
    const leg = legs.get(line);
    return leg ? { ...line, text: legWords(leg, day + told++) } : line;
  });
}

function weatherOver(skies: readonly Sky[], day: number): string | undefined {
  const names = skies.flatMap(({ name }) => name ?? []);
  const [first, last] = [names[0], names.at(-1)];
  if (!first) return undefined;
  if (new Set(names).size === 1) return `The weather held: ${first}.`;
  const between = names.slice(1, -1).find((name) => name !== first && name !== last);
  if (between) return `${capitalised(first)} gave way to ${between}, and at last to ${last}.`;
  if (first === last) return `The weather began and ended with ${first}.`;
  return day % 2 === 0 ? `${capitalised(first)} gave way to ${last}.` : `After ${first} came ${last}.`;
}

/** Who fed the party over these days, by whoever did so most often. */
function foodOver(days: readonly DayLines<AnyLine>[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { lines } of days) {
    const providers = lines
      .map(gistOf)
      .flatMap((gist) => (gist?.as === 'bookkeeping' && gist.provider) || []);
    for (const who of new Set(providers)) counts.set(who, (counts.get(who) ?? 0) + 1);
  }
  const [who, count = 0] = [...counts].toSorted(([, a], [, b]) => b - a)[0] ?? [];
  if (!who || days.length < 3) return undefined;
  return count === days.length
    ? `${who} found something for the pot every day.`
    : `${who} found something for the pot on ${numberName(count)} of the ${daysName(days.length)}.`;
}

function retellQuiet<Line extends AnyLine>(days: readonly DayLines<Line>[], from?: string): Said[] {
  const day = days[0]?.day ?? 1;
  const lines = days.flatMap((each) => each.lines);
  const [marches, gists] = [marchesIn(lines), lines.map(gistOf)];
  const skies = gists.filter((gist) => gist?.as === 'weather');
  const halts = [...new Set(gists.flatMap((gist) => (gist?.as === 'halt' ? gist.words : [])))];
  const [weather, food] = [weatherOver(skies, day), foodOver(days)];
  const travel =
    marches.length > 0
      ? stretchWords({ marches, from }, day, days.length)
      : [...halts, `${capitalised(daysName(days.length))} went by.`].join(' ');
  return [
    { kind: 'note', topic: 'travel', text: travel },
    ...(weather ? [{ kind: 'note', topic: 'weather', text: weather, gist: skies.at(-1) } as const] : []),
    ...(food ? [{ kind: 'note', topic: 'food', text: food } as const] : []),
  ];
}

/**
 * Days in order, with each run of quiet ones folded into a passage. The days `apart` are never folded. `from` is the
 * ground on which the first day began.
 */
export function chronicle<Line extends AnyLine>(
  days: readonly DayLines<Line>[],
  { apart, from }: { apart?: ReadonlySet<number>; from?: string } = {},
): Passage<Line>[] {
  const isQuiet = ({ day, lines }: DayLines<Line>): boolean =>
    !apart?.has(day) && lines.some(gistOf) && !lines.some(isNotable);
  const runs: DayLines<Line>[][] = [];
  days.forEach((each, index) => {
    const before = days[index - 1];
    if (before?.day === each.day - 1 && isQuiet(before) && isQuiet(each)) runs.at(-1)?.push(each);
    else runs.push([each]);
  });
  let ground = from;
  return runs.map((run, index) => {
    if (index > 0 && runs[index - 1]?.at(-1)?.day !== (run[0]?.day ?? 0) - 1) ground = undefined;
    const [only, began] = [run.length === 1 && run[0], ground];
    ground = groundAfter(run.flatMap(({ lines }) => lines)) ?? ground;
    return { days: run.map(({ day }) => day), lines: only ? retell(only, began) : retellQuiet(run, began) };
  });
}
