import type { Course } from '../../engine/runner/requests';

export interface QuestionOption {
  id: string;
  label: string;
  hint?: string;
}

/** What the GM has asked the table, as everyone sees it. */
export interface ShownQuestion {
  /** New for each asking, so that a late answer never lands on another question. */
  id: string;
  text: string;
  /** With none, players answer in their own words. */
  options: QuestionOption[];
  /** By character: an option's id, or their words. */
  answers: Record<string, string>;
  /** An option's id, or the GM's words. Null while the question is open. */
  decided: string | null;
}

export interface TableQuestion extends ShownQuestion {
  /** For "Which way?": the course that each option sets, by its id. */
  courses?: Record<string, Course>;
  /** The id of the rules' yes-or-no choice that deciding it makes. */
  choice?: string;
}

/** An answer or a decision, as a person reads it. */
export function answerLabel({ options }: Pick<ShownQuestion, 'options'>, answer: string): string {
  return options.find(({ id }) => id === answer)?.label ?? answer;
}
