import { createEffect, createSignal, type JSX, on, onCleanup, onMount } from 'solid-js';
import { paintMarks } from '../map/paint-marks';
import { DARK, LIGHT } from '../map/palette';
import { Panes } from '../map/panes';
import { Pen } from '../map/pen';
import type { Picture } from '../map/picture';
import { framingOf } from './framing';

/** The map is drawn as for a screen whose shorter side has so many pixels, and enlarged, names and all. */
const DRAWN_FOR = 540;

/** A map that nobody touches: it frames itself. */
export function DisplayMap(props: { picture: Picture }): JSX.Element {
  const [element, setElement] = createSignal<HTMLCanvasElement>();
  const [painted, setPainted] = createSignal(false);
  const darkTheme = matchMedia('(prefers-color-scheme: dark)');
  let frame = 0;
  let panes = new Panes(redraw);
  let paintedAt = 0;

  function draw(): void {
    frame = 0;
    const [canvas, { picture }] = [element(), props];
    const context = canvas?.getContext('2d', { alpha: false });
    if (!canvas?.clientHeight || !context) return;
    const enlarged = Math.max(1, Math.min(innerWidth, innerHeight) / DRAWN_FOR);
    const sharpness = enlarged * devicePixelRatio;
    if (sharpness !== paintedAt) [panes, paintedAt] = [new Panes(redraw), sharpness];
    const size = { x: canvas.clientWidth / enlarged, y: canvas.clientHeight / enlarged };
    Object.assign(canvas, { width: size.x * sharpness, height: size.y * sharpness });
    context.setTransform(sharpness, 0, 0, sharpness, 0, 0);
    const { middle, radius: k } = framingOf(picture, size);
    const camera = { x: size.x / 2 - middle.x * k, y: size.y / 2 - middle.y * k, k };
    const [{ landscape }, inks] = [picture, darkTheme.matches ? DARK : LIGHT];
    setPainted(
      panes.draw(context, { landscape, inks, camera, size, sharpness, zooming: false, moving: false }),
    );
    paintMarks(new Pen(context, inks, camera, landscape.pointy), picture);
    if (!painted()) redraw();
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(draw);
  }

  function repaint(): void {
    paintedAt = 0;
    redraw();
  }

  onMount(() => {
    const observer = new ResizeObserver(redraw);
    observer.observe(element() as HTMLCanvasElement);
    darkTheme.addEventListener('change', redraw);
    // Names that were painted before their type had come are painted again.
    document.fonts.addEventListener('loadingdone', repaint);
    onCleanup(() => {
      observer.disconnect();
      darkTheme.removeEventListener('change', redraw);
      document.fonts.removeEventListener('loadingdone', repaint);
      cancelAnimationFrame(frame);
      frame = -1;
    });
  });
  createEffect(on(() => props.picture, redraw));

  return (
    <div class="display-map">
      <canvas ref={setElement} role="img" aria-label="The party’s map" data-painted={painted()} />
    </div>
  );
}
