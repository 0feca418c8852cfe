import { swallow } from './taps';

/** A field whose text has not counted yet. */
export interface PendingText {
  input: HTMLElement;
  state: 'typing' | 'saving' | 'refused';
  /** Makes the text count, or shows why it cannot. */
  offer(): void;
  /** Resolves when the last offer has been taken or refused. */
  saved: Promise<void>;
}

export const pendingTexts = new Set<PendingText>();

/** Buttons that act on the fields around them. Any other can say so with `data-main`. */
const MAIN = 'button.primary, .panel-actions button, [data-main]';
const FORMS = 'dialog, form, .card, .masthead, main';
const FIELDS = 'textarea, input:is([type=text], [type=number], [type=search])';

function inState(state: PendingText['state']): PendingText[] {
  return [...pendingTexts].filter((pending) => pending.state === state);
}

function offerAll(except?: EventTarget | null): void {
  for (const pending of inState('typing')) if (pending.input !== except) pending.offer();
}

function refusedAround(control: Element | null): PendingText | undefined {
  const form = control?.closest(FORMS);
  return inState('refused').find(({ input }) => form?.contains(input));
}

function bringIntoView({ input }: PendingText): void {
  for (let fold = input.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  input.focus({ preventScroll: true });
  input.scrollIntoView({ block: 'center' });
}

/**
 * Makes typed text count before the next touch acts. Browsers report a change only when a field loses the focus, which
 * a drag on a canvas never causes, nor a button on iOS.
 */
export function guardTyping(signal?: AbortSignal): void {
  const options = { capture: true, signal };
  /** What was still being typed when the finger came down. */
  let interrupted: PendingText[] = [];

  function onDown(event: PointerEvent): void {
    interrupted = inState('typing');
    // Anywhere else the finger may only be scrolling, with the text half typed.
    if (!(event.target instanceof HTMLCanvasElement)) return;
    offerAll();
    const refused = refusedAround(event.target);
    if (!refused) return;
    event.stopPropagation();
    bringIntoView(refused);
  }

  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.matches(FIELDS)) return;
    offerAll();
    const saving = inState('saving');
    if (saving.length > 0) {
      // The screen has yet to hear of the typed value, and the control would act on the old one.
      swallow(event);
      const again = new MouseEvent('click', event);
      void Promise.all(saving.map(({ saved }) => saved)).then(() => target.dispatchEvent(again));
      return;
    }
    // An error that this very touch has raised stops any control, or it could be closed unseen.
    const refused =
      interrupted.find((pending) => pending.state === 'refused' && pendingTexts.has(pending)) ??
      refusedAround(target.closest(MAIN));
    interrupted = [];
    if (!refused) return;
    swallow(event);
    bringIntoView(refused);
  }

  document.addEventListener('pointerdown', onDown, options);
  document.addEventListener('pointerup', ({ target }) => offerAll(target), options);
  document.addEventListener('click', onClick, options);
  // Escape or Back closes a dialog, Back changes the page, the app is hidden, the page is reloaded.
  for (const type of ['cancel', 'popstate', 'visibilitychange', 'beforeunload'])
    addEventListener(type, () => offerAll(), options);
}
