import { cleanup, render, waitFor } from '@solidjs/testing-library';
import { afterEach, expect, test } from 'vitest';
import { Prose } from '../../../src/ui/controls/Prose';

afterEach(cleanup);

const show = (text: string) => render(() => <Prose text={text} />).container.firstElementChild;

test('the text is plain until its reader has come', async () => {
  const prose = show('A **tall** tower');
  expect(prose.textContent).toBe('A **tall** tower');
  await waitFor(() => expect(prose.innerHTML).toBe('<p>A <strong>tall</strong> tower</p>'));
});

test.each([
  ['paragraphs and lines', 'One\ntwo\n\n*Three*', '<p>One\ntwo</p><p><em>Three</em></p>'],
  ['a heading', '## Cellar\nDamp', '<p class="heading">Cellar</p><p>Damp</p>'],
  ['a quote', '> Keep out', '<blockquote><p>Keep out</p></blockquote>'],
  ['bullets', '- rope\n- **oil**', '<ul><li>rope</li><li><strong>oil</strong></li></ul>'],
  ['numbers with gaps', '1. rats\n4. bats', '<ol><li value="1">rats</li><li value="4">bats</li></ol>'],
  ['dice that multiply', '2d6*10 sp and 1d4*100 gp', '<p>2d6*10 sp and 1d4*100 gp</p>'],
  ['indented text', '    An *old* well', '<p>An <em>old</em> well</p>'],
])('%s', async (_, text, html) => {
  const prose = show(text);
  await waitFor(() => expect(prose.innerHTML).toBe(html));
});

test.each([
  '<img src="http://localhost/a.png"> <b>x</b> &amp; &#65;',
  '<script>alert(1)</script>',
  '![map](http://localhost/a.png) [here](http://localhost/) <http://localhost/>',
  '[a]: http://localhost/',
  '`code`',
])('%s stays as it was typed', async (text) => {
  const prose = show(`*So*\n\n${text}`);
  await waitFor(() => expect(prose.querySelector('em')).not.toBeNull());
  expect(prose.textContent).toBe(`So${text}`);
  expect(prose.querySelector(':not(p, em)')).toBeNull();
});

test.each(['>', '- ', '*', '1. '])('the longest key, all of “%s”, is still shown', (mark) => {
  expect(show(`${mark.repeat(19_000 / mark.length)}end`).textContent).toContain('end');
});
