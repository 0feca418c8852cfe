import type { ShownQuestion } from '../record/question';
import type { GmRecord } from '../record/record';

export function shownQuestion({ turn: { question } }: GmRecord): ShownQuestion | null {
  if (!question) return null;
  const { id, text, options, answers, decided } = question;
  return { id, text, options, answers, decided };
}
