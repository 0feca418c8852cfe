import { type DayLines, retell } from './chronicle';
import { isIdle, isSaid, type Said, withFindingsOnce } from './sharing';

/** In the report's words, where players need its figures: for their sheets, or for today's rolls. */
function withFigures<Line extends { kind: string }>(line: Line): Line {
  if (!isSaid(line) || !line.gist) return line;
  const { gist, topic, text } = line;
  if (gist.as === 'weather') return { ...line, gist: { ...gist, words: text } };
  const isNeeded =
    (gist.as === 'shared' && gist.rough) ||
    (gist.as === 'told' && topic === 'health') ||
    (gist.as === 'bookkeeping' && (topic === 'health' || topic === 'found') && !isIdle(line));
  return isNeeded ? { ...line, gist: undefined } : line;
}

/** A day for those who have just played it. Each thing is told once: as the story has it, or with its figures. */
export function dayReport<Line extends { kind: string }>({ day, lines }: DayLines<Line>): (Line | Said)[] {
  return retell({ day, lines: withFindingsOnce(lines).map(withFigures) });
}
