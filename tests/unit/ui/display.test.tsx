import { render, screen } from '@solidjs/testing-library';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hexToPoint } from '../../../src/hex/layout';
import { framingOf } from '../../../src/ui/display/framing';
import { Stage } from '../../../src/ui/display/Stage';
import { pictureOf } from '../../../src/ui/map/picture';

vi.mock('../../../src/ui/display/Fitted', () => ({ Fitted: (props) => <section>{props.children}</section> }));

test('however long the route, the party stays well inside the display’s map', () => {
  const hex = fc.record({ q: fc.integer({ min: -40, max: 40 }), r: fc.integer({ min: -40, max: 40 }) });
  const side = fc.integer({ min: 200, max: 900 });
  fc.assert(
    fc.property(hex, fc.array(hex), fc.record({ x: side, y: side }), (focus, route, size) => {
      const { middle, radius } = framingOf({ ...pictureOf({}), focus, route }, size);
      for (const axis of ['x', 'y'])
        expect((Math.abs(hexToPoint(focus)[axis] - middle[axis]) + 2) * radius).toBeLessThan(size[axis] / 2);
    }),
    { seed: 1 },
  );
});

test('the stage shows the latest scene, and who answered what', () => {
  const scene = (name: string) => ({ kind: 'scene', when: 'Noon', name, text: `${name} come.` });
  const options = ['Hide', 'Run'].map((label) => ({ id: label.toLowerCase(), label }));
  const question = { text: 'Well?', options, answers: { a: 'run', b: 'run' }, decided: 'run' };
  const members = [
    { id: 'a', name: 'Wren' },
    { id: 'b', name: 'Pike' },
  ];
  render(() => <Stage view={{ members, today: { news: [scene('Crows'), scene('Wolves')], question } }} />);
  expect(screen.getAllByRole('heading').map(({ textContent }) => textContent)).toEqual(['Wolves', 'Well?']);
  expect(
    screen.getAllByRole('listitem').map((item) => [item.textContent, item.getAttribute('aria-current')]),
  ).toEqual([
    ['Hide', null],
    ['RunWren and Pike', 'true'],
  ]);
});

test('a deed that yesterday’s story tells is not shown beside it too', () => {
  const latest = [
    { text: 'Pike saved everyone.', proud: true },
    { text: 'Pike swept the trail.', proud: false },
  ];
  const view = {
    members: [{ id: 'a' }],
    trips: { a: { latest } },
    journal: [{ lines: [{ kind: 'note', text: latest[0].text }] }],
    today: { phase: 'orders', news: [] },
  };
  expect(render(() => <Stage view={view} />).container.textContent).toBe(latest[1].text);
});
