import type { Narration, Topic } from '../runner/events';

/** How one kind of happening is told. */
export interface Wording<Facts> {
  topic: Topic;
  text: (facts: Facts) => string;
  /** For the GM alone. */
  secret?: boolean | ((facts: Facts) => boolean);
  /** Travel on stops for it. */
  matters?: boolean | ((facts: Facts) => boolean);
}

/** Something that happened, as facts. It is put into words only if somebody will read them. */
export interface Happening {
  kind: 'happening';
  what: string;
  facts: unknown;
  wording: Wording<never>;
}

type Wordings = Record<string, Wording<never>>;

export type Tell<W extends Wordings> = <What extends keyof W & string>(
  what: What,
  ...facts: Parameters<W[What]['text']>
) => Happening;

/** From a table of sentences, the function that makes their happenings: `yield tell('ate', { eaten, left })`. */
export function teller<W extends Wordings>(wordings: W): Tell<W> {
  return (what, ...[facts]) => ({
    kind: 'happening',
    what,
    facts,
    wording: wordings[what] as Wording<never>,
  });
}

export function narrationOf({
  what,
  facts,
  wording: { topic, text, secret, matters },
}: Happening): Narration {
  const holds = (mark: Wording<never>['secret']): boolean =>
    typeof mark === 'function' ? mark(facts as never) : !!mark;
  return {
    kind: 'note',
    what,
    topic,
    text: text(facts as never),
    ...(holds(secret) && { secret: true }),
    ...(holds(matters) && { matters: true }),
  };
}
