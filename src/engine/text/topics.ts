import type { Topic } from '../runner/events';
import type { Wording } from './happenings';

// Shorthands for a table of sentences. A sentence that is only sometimes secret, or pressing, needs a full `Wording`.

export interface Named {
  name: string;
}

type Texts = Record<string, (facts: never) => string>;
type Section = <T extends Texts>(
  topic: Topic,
  texts: T,
) => { [What in keyof T]: { topic: Topic; text: T[What] } };

function marked(marks: Pick<Wording<never>, 'secret' | 'matters'>): Section {
  return (topic, texts) =>
    Object.fromEntries(
      Object.entries(texts).map(([what, text]) => [what, { topic, text, ...marks }]),
    ) as never;
}

/** Told to everyone. */
export const routine = marked({});
/** Told to everyone, and Travel on stops for them. */
export const pressing = marked({ matters: true });
/** For the GM alone. */
export const secret = marked({ secret: true });
