import { Refusal } from '../../campaign/refusal';

/** What to tell a person about a failure. Only a Refusal's own words are meant for them. */
export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : 'Something went wrong in Hexfare. Try again.';
}
