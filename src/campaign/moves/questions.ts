import { equalityDeep } from 'lib0/function';
import { LONGEST_TEXT } from '../../engine/contract/fields';
import { Refusal } from '../../engine/refusal';
import { type ChoiceRequest, type Course, questionOf } from '../../engine/runner/requests';
import { answeredOf, awaited, openChoices } from '../progress';
import { answerLabel, type TableQuestion } from '../record/question';
import { amended, type Decision, type GmRecord, type Logged, withTurn } from '../record/record';
import type { Game } from '../replay';
import { waysOnward } from '../view/ways-onward';
import { logDecision } from './decisions';
import type { Move } from './play';

// A question lies beside the turn's log, so the turn never waits for it.

const MOST_OPTIONS = 8;

function withCourse(record: GmRecord, course: Course): GmRecord {
  return amended(record, { party: { orders: { ...record.party.orders, course } } });
}

/** As one decision that can be undone. */
function withQuestion(
  record: GmRecord,
  label: string,
  question: TableQuestion | null,
  { course, answers = [] }: { course?: Course; answers?: Logged[] } = {},
): GmRecord {
  const asking = {
    question: record.turn.question ?? null,
    ...(course && { course: record.party.orders.course }),
  };
  const logged = withTurn(logDecision(record, { label, overrules: false, asking }, answers), { question });
  return course ? withCourse(logged, course) : logged;
}

/** Puts back the question before, with its answers; and the course before, unless it has been changed since. */
export function withoutAsking(record: GmRecord, asking: NonNullable<Decision['asking']>): GmRecord {
  const { courses, decided } = record.turn.question ?? {};
  const undone = withTurn(record, { question: asking.question });
  return asking.course && equalityDeep(courses?.[decided ?? ''], record.party.orders.course)
    ? withCourse(undone, asking.course)
    : undone;
}

function ask(word: (game: Game) => Omit<TableQuestion, 'id' | 'answers' | 'decided'>): Move {
  return (game, random) =>
    withQuestion(game.record, 'Ask the table', {
      ...word(game),
      id: random.newId(),
      answers: {},
      decided: null,
    });
}

function distinct(labels: readonly string[]): string[] {
  return [...new Set(labels.map((label) => label.trim()).filter(Boolean))];
}

export function refuseQuestion(text: string, labels: readonly string[]): string | null {
  const given = distinct(labels);
  if (!text.trim()) return 'Write the question first.';
  if (given.length === 1) return 'Give at least two options, or none for a free answer.';
  if (given.length > MOST_OPTIONS) return `A question has at most ${MOST_OPTIONS} options.`;
  return [text, ...given].some(({ length }) => length > LONGEST_TEXT)
    ? `A question or an option holds at most ${LONGEST_TEXT} characters.`
    : null;
}

/** With no options, players answer in their own words. */
export function askTable(text: string, labels: readonly string[]): Move {
  return ask(() => {
    const refusal = refuseQuestion(text, labels);
    if (refusal) throw new Refusal(refusal);
    return {
      text: text.trim(),
      options: distinct(labels).map((label, index) => ({ id: String(index), label })),
    };
  });
}

export const STANCE = 'Hide, talk, fight or run?';

export const askStance: Move = askTable(STANCE, ['Hide', 'Talk', 'Fight', 'Run']);

export const WHICH_WAY = 'Which way?';

export const askWhichWay: Move = ask((game) => {
  const ways = waysOnward(game);
  if (ways.length === 0) throw new Refusal('The party’s map shows no way on as it is travelling.');
  return {
    text: WHICH_WAY,
    options: ways.map(({ course: _course, ...option }) => option),
    courses: Object.fromEntries(ways.map(({ id, course }) => [id, course])),
  };
});

/** Once the party is under way: whether its orders took the way that was decided, or that waits for the next. */
export function wayStands({ record, run }: Game): 'taken' | 'waiting' | null {
  const { courses, decided } = record.turn.question ?? {};
  if (!courses || !decided || awaited(run, 'orders').length > 0) return null;
  const { decisions } = record.turn;
  const given = answeredOf(run, 'orders').at(-1);
  const since = decisions.slice(decisions.findLastIndex(({ asking }) => asking));
  const isOrders = ({ question }: Logged): boolean => !!given && question === questionOf(given.request);
  return since.some(({ before }) => before.some(isOrders)) ? 'taken' : 'waiting';
}

/** Puts one of the rules' yes-or-no choices to the table. Its hint is for the GM alone. */
export function askChoice({ id, field }: ChoiceRequest): Move {
  return ask(() => ({
    text: `${field.label}?`,
    options: [
      { id: 'yes', label: 'Yes' },
      { id: 'no', label: 'No' },
    ],
    choice: id,
  }));
}

function fits({ options }: TableQuestion, answer: string): boolean {
  return options.length === 0 || options.some(({ id }) => id === answer);
}

export function answerQuestion(id: string, character: string, answer: string): Move {
  return ({ record }) => {
    const { question } = record.turn;
    if (question?.id !== id || question.decided !== null)
      throw new Refusal('Your answer came too late: the GM had closed that question.');
    if (!answer.trim() || !fits(question, answer)) return record;
    return withTurn(record, {
      question: { ...question, answers: { ...question.answers, [character]: answer.trim() } },
    });
  };
}

/** Names the question, so that a double tap decides no other. */
export function decideQuestion(id: string, answer: string): Move {
  return (game) => {
    const { record } = game;
    const [{ question }, decided] = [record.turn, answer.trim()];
    if (question?.id !== id || question.decided !== null || !fits(question, decided)) return record;
    if (!decided) throw new Refusal('Write what was decided, or pick an answer.');
    const choice = openChoices(game).find(({ request }) => request.id === question.choice)?.request;
    if (question.choice && !choice)
      throw new Refusal('The day has moved on past that choice. Undo back to it, or withdraw the question.');
    return withQuestion(
      record,
      question.options.length > 0 ? `Decided: ${answerLabel(question, decided)}` : 'Decided',
      { ...question, decided },
      {
        course: question.courses?.[decided],
        answers: choice && [{ question: questionOf(choice), answer: decided === 'yes' }],
      },
    );
  };
}

export function withdrawQuestion(id: string): Move {
  return ({ record }) =>
    record.turn.question?.id === id ? withQuestion(record, 'Withdraw the question', null) : record;
}
