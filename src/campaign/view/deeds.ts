import { AT_WORK, COMMON, DEEDS } from '../../content/deeds/common';
import { LAND_WORDS } from '../../content/deeds/land-words';
import { explodes, plainOf, sum } from '../../dice/dice';
import { shownBy } from '../../dice/plain';
import type { Check, Narration, TurnEvent } from '../../engine/runner/events';
import { type Character, people } from '../../engine/state/party';
import type { CheckWording, DeedBook, Sentences } from '../../engine/text/deeds';
import { HALF_THE_FUN_DEEDS } from '../../content/deeds/half-the-fun';
import { HIT_DICE_DEEDS } from '../../content/deeds/hit-dice';
import { RED_HACK_DEEDS } from '../../content/deeds/red-hack';
import { ruleOf } from '../../rules/own/ids';
import { type Chart, drawnAt } from '../../world/chart';
import type { Terrain } from '../../world/land';
import { answeredOf, characterDice } from '../progress';
import type { Share, ToldDeed } from '../record/shares';
import { wishOf } from '../record/wish';
import type { Game } from '../replay';
import { choicesAhead } from './choices-ahead';
import { linesOf } from './stories';
import type { Line } from './view';

// The part of the projection that tells each character what their rolls did. It reads a check only as players see it.

const BOOKS: Record<string, DeedBook> = {
  'half-the-fun': HALF_THE_FUN_DEEDS,
  'hit-dice': HIT_DICE_DEEDS,
  'red-hack': RED_HACK_DEEDS,
};

/** A card has no more routine sentences than this. */
const MOST_ROUTINE = 2;
/** Words are not used again within this many days, while there are others. */
const DAYS_REMEMBERED = 14;
/** Where players see only a total, the least that is told as a good one. */
const GOOD_TOTAL = 14;

type ShownCheck = Extract<Line, { kind: 'check' }>;

/** What a deed's words go by. All of it is known to the players. */
export interface DeedContext {
  who: Pick<Character, 'id' | 'name'>;
  /** Rises by one from each turn to the next of the same day, and from day to day. */
  count: number;
  terrain: Terrain;
  /** What has been told of this character lately, the oldest first. */
  lately?: readonly string[];
}

/** The one that has gone longest unheard. Among equals it is the first from `place` on. */
function freshest(choices: readonly string[], place: number, lately: readonly string[]): string {
  const heard = (choice: string): number => {
    const parts = choice.split(/\{\w+\}/);
    return lately.findLastIndex((text) => parts.every((part) => text.includes(part)));
  };
  const inTurn = choices.map((_, index) => choices[(place + index) % choices.length] as string);
  return inTurn.toSorted((a, b) => heard(a) - heard(b))[0] ?? '';
}

/** Takes the sentences in turn, and the land's words in turn, so that it needs no dice and is slow to repeat itself. */
export function worded(sentences: Sentences, { who, count, terrain, lately = [] }: DeedContext): string {
  const place = count + sum(Array.from(who.id, (letter) => letter.charCodeAt(0)));
  const land: Record<string, string[]> = LAND_WORDS[terrain];
  // Without this, a sentence would always get the same words when the two lists are equally long.
  const round = Math.floor(place / sentences.length);
  return freshest(sentences, place, lately).replace(/\{(\w+)\}/g, (whole, kind: string) =>
    kind === 'who' ? who.name : freshest(land[kind] ?? [whole], round + (place % sentences.length), lately),
  );
}

function wentWell({ passed, total, scoring }: ShownCheck): boolean {
  return passed ?? total >= (scoring && plainOf({ scoring })?.read !== 'total' ? 1 : GOOD_TOTAL);
}

function isSplendid(check: ShownCheck): boolean {
  const plain = plainOf(check);
  if (!plain) return explodes(check) ? check.total >= 5 : check.faces[0] === 20;
  if (plain.read === 'hits') return check.total >= 3;
  return plain.read === 'total' && shownBy(plain, check.faces).natural === 20;
}

function shownOf(check: Check): ShownCheck | undefined {
  return linesOf(check, {}).find((line) => line.kind === 'check');
}

type Unworded = Omit<ToldDeed, 'text'> & { sentences: Sentences };

function wordingOf(check: Check, book: DeedBook): CheckWording | undefined {
  // The roller's random id is cut off, since it could happen to match one of the book's patterns.
  const kind = check.id.endsWith(`/${check.by}`) ? check.id.replace(/[^/]*$/, '') : check.id;
  // A house rule's step is not in its rule set's book.
  return (check.rule.startsWith('step/') ? COMMON : book).checks.find(
    ({ check: id, rule = check.rule }) => id.test(kind) && rule === check.rule,
  );
}

/** Whether most of its roller's checks of the same kind went the other way. */
function isOutweighed(check: Check, well: boolean, book: DeedBook, events: readonly TurnEvent[]): boolean {
  const alike = events.flatMap((each) =>
    each.kind === 'check' &&
    each.by === check.by &&
    each.rule === check.rule &&
    wordingOf(each, book) === wordingOf(check, book)
      ? (shownOf(each) ?? [])
      : [],
  );
  return alike.filter((each) => wentWell(each) !== well).length > alike.length / 2;
}

function deedOfCheck(check: Check, book: DeedBook, { record, run: { events } }: Game): Unworded[] {
  const wording = wordingOf(check, book);
  const step = record.rules.file?.steps.find((each) => ruleOf(each) === check.rule);
  if (!wording || (wording.catchAll && step?.who.kind === 'everyone')) return [];
  const { toldBy, good, bad, notable } = wording;
  const what = wording.rule ?? wording.check.source;
  if (toldBy) {
    const isTold = events.some((each) => each.kind === 'note' && each.what === toldBy && !each.secret);
    return isTold && check.passed && good ? [{ what, sentences: good, rank: 'best' }] : [];
  }
  const shown = shownOf(check);
  // Plain dice with no target count something, such as a haul, and go neither well nor badly.
  if (plainOf(check) && check.passed === null) return [];
  const sentences = shown && (wentWell(shown) ? good : bad);
  if (!shown || !sentences) return [];
  // A notable pass saved the party something, however the others went.
  if (!(notable && wentWell(shown)) && isOutweighed(check, wentWell(shown), book, events)) return [];
  if (!wentWell(shown)) return [{ what, sentences }];
  return [{ what, sentences, ...(notable ? { rank: 'notable' } : isSplendid(shown) && { rank: 'best' }) }];
}

/** A deed in a scene is told with it. The journal has the scene itself, and so needs only the near misses. */
function deedsBy(id: string, book: DeedBook, game: Game): Unworded[] {
  const [{ events }, { told }] = [game.run, game.record.turn];
  return events.flatMap((event, index): Unworded[] => {
    if (event.kind === 'check') return event.by === id ? deedOfCheck(event, book, game) : [];
    if (event.kind !== 'deed' || !event.by.includes(id)) return [];
    const { what, ofScene } = event;
    const scene = events.slice(index).find((each) => each.kind === 'scene');
    if (ofScene && !(scene && scene.key in told)) return [];
    return [{ what, sentences: DEEDS[what], rank: ofScene ? 'best' : 'notable' }];
  });
}

/** In the same words whether the day never came to the choice, the GM overruled it, or it came after an untold scene. */
function unmetChoices(game: Game, who: Character): ToldDeed[] {
  const made = answeredOf(game.run, 'choice');
  const ahead = choicesAhead(game);
  const isSeenToFail = (die: string): boolean =>
    game.run.events.some(
      (each) => each.kind === 'check' && each.id === die && shownOf(each)?.passed === false,
    );
  const fields = [
    ...ahead.flatMap(({ field, advice }) => (advice ? [] : field)),
    ...made.flatMap(({ request }) => (request.chooser ? request.field : [])),
  ];
  return fields.flatMap(({ id, label, initial }) => {
    const wish = wishOf(game.record.turn.wishes, id, who.id);
    const answer = made.find(({ request }) => request.id === id)?.answer ?? initial;
    if (!wish || wish.value === answer) return [];
    const needs = ahead.find(({ field }) => field.id === id)?.needs;
    const why = needs && isSeenToFail(needs.die.id) ? needs.ifFailed : undefined;
    return { what: 'unmet', text: why ?? `What ${who.name} chose did not come about: “${label}”.` };
  });
}

/** Each traveller's share in a turn that has played out. `chart` is the party's map as it ends. */
export function sharesOf(game: Game, chart: Chart): Record<string, Share> {
  const { record, run } = game;
  const { start } = record.turn;
  const book = BOOKS[record.rules.id] ?? COMMON;
  const roles = { ...answeredOf(run, 'orders')[0]?.answer.roles, ...run.turn.acting };
  const rollers = new Set(characterDice(game).map(({ request }) => request.roller));
  const terrain = drawnAt(chart, run.turn.journey.believed)?.terrain ?? 'plains';
  function shareOf(who: Character): Share {
    const role = roles[who.id] ?? '';
    const all = deedsBy(who.id, book, game).filter(
      ({ what, rank }, index, list) =>
        index === list.findIndex((each) => each.what === what && each.rank === rank),
    );
    const routine = all.filter(
      ({ what, rank }) => !rank && !all.some((each) => each.rank && each.what === what),
    );
    const kept = [...all.filter(({ rank }) => rank), ...routine].slice(
      0,
      Math.max(MOST_ROUTINE, all.filter(({ rank }) => rank).length),
    );
    const usual = rollers.has(who.id) && role && (book.roles[role] ?? AT_WORK);
    const lately = record.history.finished
      .filter((turn) => start.day - turn.start.day <= DAYS_REMEMBERED)
      .flatMap(({ shares }) => shares?.[who.id]?.deeds.map(({ text }) => text) ?? []);
    const context = { who, terrain, lately, count: start.day + (start.part ?? 0) };
    const outcomes = run.events.flatMap((event) =>
      event.kind === 'check' && event.by === who.id ? (shownOf(event)?.passed ?? []) : [],
    );
    return {
      role,
      rolls: outcomes.length,
      passed: outcomes.filter(Boolean).length,
      deeds: [
        ...(kept.length === 0 && usual ? [{ what: role, sentences: usual }] : kept).map(
          ({ sentences, ...deed }) => ({ ...deed, text: worded(sentences, context) }),
        ),
        ...unmetChoices(game, who),
      ],
    };
  }
  return Object.fromEntries(people(run.turn.party).map((who) => [who.id, shareOf(who)]));
}

/** The journal's lines for the notable deeds. */
export function notableIn(shares: Record<string, Share>): Narration[] {
  return Object.values(shares)
    .flatMap(({ deeds }) => deeds.filter(({ rank }) => rank === 'notable'))
    .map(({ text }) => ({ kind: 'note', what: 'deed', topic: 'travel', text }));
}
