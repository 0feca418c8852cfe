import { fireEvent, render } from '@solidjs/testing-library';
import { expect, test, vi } from 'vitest';
import { later } from '../../../src/ui/shell/lazy-component';

test('a part whose script does not come leaves the screen standing, and can be tried again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const load = vi
    .fn()
    .mockRejectedValueOnce(new TypeError('Failed to fetch dynamically imported module'))
    .mockResolvedValue({ Part: (props) => <p>{props.text}</p> });
  const Part = later(load, 'Part');
  const screen = render(() => (
    <main>
      Today <Part text="The map" />
    </main>
  ));
  expect((await screen.findByRole('alert')).textContent).toContain('could not be loaded');
  fireEvent.click(screen.getByText('Try again'));
  await screen.findByText('The map');
  expect(screen.container.textContent).toBe('Today The map');
});
