import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { createLongJob, JobProgress } from '../../../src/ui/shell/LongJob';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

function showJob() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const job = createLongJob();
  render(() => <JobProgress job={job} />);
  return job;
}

test('a job shows how far it has got, and takes no further step once it is cancelled', async () => {
  const [job, shown] = [showJob(), []];
  const result = job.run('Drawing', async (advance) => {
    for (const share of [0.25, 0.5, 0.75]) {
      await advance(share);
      shown.push(screen.getByLabelText<HTMLProgressElement>('Drawing').value);
      if (share === 0.5) fireEvent.click(screen.getByText('Cancel'));
    }
    return 'a map';
  });
  expect(await result).toBeUndefined();
  expect(shown).toEqual([0.25, 0.5]);
  expect(screen.queryByRole('status')).toBeNull();
});

test('a job gives its result or its failure, unless another has taken its place', async () => {
  const job = showJob();
  const [first, second] = ['first', 'second'].map((name) => job.run(name, async () => name));
  expect([await first, await second]).toEqual([undefined, 'second']);
  await expect(job.run('Reading', () => Promise.reject(new Error('Damaged')))).rejects.toThrow('Damaged');
  expect(screen.queryByRole('status')).toBeNull();
});
