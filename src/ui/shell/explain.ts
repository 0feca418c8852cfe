import { faultOf, sentencesOf } from '../../campaign/faults';
import { Refusal } from '../../engine/refusal';

/** What to tell a person about a failure: its cause, and what to do next. */
export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : sentencesOf(faultOf(error));
}
