import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, expect, test } from 'vitest';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { Journal } from '../../../src/ui/journal/Journal';
import { Narrative } from '../../../src/ui/journal/Narrative';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { USUAL_CALENDAR } from '../../../src/world/calendar';
import '../support/jsdom';

afterEach(cleanup);

const headings = () => screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);
function open(summary: HTMLElement) {
  (summary.parentElement as HTMLDetailsElement).open = true;
  fireEvent(summary.parentElement, new Event('toggle'));
}

/** Gives the days whose lines have been read. */
function showQuietDays(count: number) {
  const read = new Set<number>();
  const pages = Array.from({ length: count }, (_, index) => ({
    day: index + 1,
    get lines() {
      read.add(index + 1);
      return [
        { kind: 'note', topic: 'travel', text: 'Went.', gist: { as: 'march', miles: 12, ways: [] } },
        { kind: 'note', topic: 'food', text: `Meal${index + 1} eaten.`, gist: { as: 'bookkeeping' } },
      ];
    },
  }));
  render(() => (
    <NoticeBoard>
      <Journal
        title="T"
        pages={pages as never}
        today={count + 1}
        calendar={USUAL_CALENDAR}
        ruleSet={halfTheFun}
        versions={[]}
        notebook={{ notes: () => [] } as never}
        action={(index) => <button>Back to turn {index}</button>}
      />
    </NoticeBoard>
  ));
  return read;
}

test('folded days open one by one, each with its figures, notes and way back, and are searched', () => {
  showQuietDays(4);
  expect(headings()).toEqual(['Day 4', 'Days 1–3']);
  open(screen.getByText('Day by day'));
  expect(headings()).toEqual(['Day 4', 'Days 1–3', 'Day 3', 'Day 2', 'Day 1']);
  expect(screen.getAllByText(/^Back to/).map(({ textContent }) => textContent.at(-1))).toEqual([...'3210']);
  expect(screen.getAllByRole('button', { name: 'Add a note' })).toHaveLength(4);
  expect(screen.queryByText('Meal2 eaten.')).toBeNull();
  open(screen.getAllByText('The rolls')[2]);
  expect(screen.queryByText('Meal2 eaten.')).not.toBeNull();
  fireEvent.input(screen.getByLabelText('Search'), { target: { value: 'meal2' } });
  expect(headings()).toEqual(['Day 2']);
});

test('a long journal reads only the days on show, and the one before', () => {
  expect(showQuietDays(500).size).toBe(21);
});

test('the weather’s icon follows the weather', async () => {
  const lines = ['clear', 'rain', 'snow', 'fog'].map((air) => ({
    kind: 'note',
    topic: 'weather',
    text: air,
    gist: { as: 'weather', words: air, air },
  }));
  const { container } = render(() => <Narrative lines={lines as never} />);
  const outlines = () =>
    [...container.querySelectorAll('path')].flatMap((path) => path.getAttribute('d') ?? []);
  await expect.poll(() => new Set(outlines()).size, { timeout: 20_000 }).toBe(4);
}, 30_000);
