import * as v from 'valibot';
import type { TableQuestion } from '../question';
import { type Of, SomeText, TextsByKey } from './basics';
import { CourseSchema } from './party';

export const QuestionSchema: Of<TableQuestion> = v.object({
  id: v.string(),
  text: v.string(),
  options: v.array(v.object({ id: v.string(), label: v.string(), hint: SomeText })),
  answers: TextsByKey,
  decided: v.nullable(v.string()),
  choice: SomeText,
  courses: v.optional(v.record(v.string(), CourseSchema)),
});
