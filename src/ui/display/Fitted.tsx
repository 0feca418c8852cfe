import { createSignal, type JSX, onCleanup, onMount } from 'solid-js';

const SCALES = [1, 0.92, 0.84, 0.77, 0.7];
/** For each line that rolls by, and at either end. */
const [LINE_MS, REST_MS] = [3000, 8000];

/** Nobody can scroll a display. Text that is too long is set smaller, and what still does not fit rolls slowly by. */
export function Fitted(props: { class: string; label: string; children: JSX.Element }): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>();
  onMount(() => {
    const text = element() as HTMLElement;
    const box = text.parentElement as HTMLElement;
    const excess = (): number => text.offsetHeight - box.clientHeight;
    let rolling: Animation | undefined;
    let frame = 0;

    function fit(): void {
      frame = 0;
      rolling?.cancel();
      for (const scale of SCALES) {
        text.style.fontSize = `${scale}em`;
        if (excess() <= 1) return;
      }
      const duration = 2 * REST_MS + (LINE_MS * excess()) / parseFloat(getComputedStyle(text).lineHeight);
      const [top, end, rest] = ['0 0', `0 ${-excess()}px`, REST_MS / duration];
      rolling = text.animate(
        { translate: [top, top, end, end], offset: [0, rest, 1 - rest, 1] },
        { duration, iterations: Infinity },
      );
    }

    const refit = (): void => void (frame ||= requestAnimationFrame(fit));
    const observer = new ResizeObserver(refit);
    for (const each of [text, box]) observer.observe(each);
    onCleanup(() => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    });
  });
  return (
    <section class={props.class} aria-label={props.label}>
      <div class="fitted">
        <div ref={setElement}>{props.children}</div>
      </div>
    </section>
  );
}
