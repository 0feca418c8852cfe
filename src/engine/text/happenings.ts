import type { Narration, Topic } from '../runner/events';
import type { Gist } from './gists';

/** How one kind of happening is told. */
export interface Wording<Facts> {
  topic: Topic;
  text: (facts: Facts) => string;
  /** For the GM alone. */
  secret?: boolean | ((facts: Facts) => boolean);
  /** Travel on stops for it. */
  matters?: boolean | ((facts: Facts) => boolean);
  /** The name of what it discovers, if it does. */
  name?: (facts: Facts) => string;
  /** What the journal makes of it. With none, it is told as it stands, and its day is not a quiet one. */
  gist?: (facts: Facts) => Gist | undefined;
}

/** Something that happened, as facts. It is put into words only if somebody will read them. */
export interface Happening {
  kind: 'happening';
  what: string;
  facts: unknown;
  wording: Wording<never>;
}

export type Wordings = Record<string, Wording<never>>;

type Gists<W extends Wordings> = {
  [What in keyof W]?: (...facts: Parameters<W[What]['text']>) => Gist | undefined;
};

export type Tell<W extends Wordings> = <What extends keyof W & string>(
  what: What,
  ...facts: Parameters<W[What]['text']>
) => Happening;

/** From a table of sentences, the function that makes their happenings: `yield tell('ate', { eaten, left })`. */
export function teller<W extends Wordings>(wordings: W, gists: Gists<NoInfer<W>> = {}): Tell<W> {
  const whole = Object.fromEntries(
    Object.entries(wordings).map(([what, wording]) => [what, { gist: gists[what], ...wording }]),
  );
  return (what, ...[facts]) => ({
    kind: 'happening',
    what,
    facts,
    wording: whole[what] as Wording<never>,
  });
}

export function narrationOf({
  what,
  facts,
  wording: { topic, text, secret, matters, name: nameOf, gist: gistOf },
}: Happening): Narration {
  const holds = (mark: Wording<never>['secret']): boolean =>
    typeof mark === 'function' ? mark(facts as never) : !!mark;
  const [gist, name] = [gistOf?.(facts as never), nameOf?.(facts as never)];
  return {
    kind: 'note',
    what,
    topic,
    text: text(facts as never),
    ...(holds(secret) && { secret: true }),
    ...(holds(matters) && { matters: true }),
    ...(name && { name }),
    ...(gist && { gist }),
  };
}
