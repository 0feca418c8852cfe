import { createEffect, createMemo, on } from 'solid-js';
import type { ShownQuestion } from '../../campaign/record/question';

/** Brings a question's card into view once for each new question, and not again as the answers come in. */
export function scrollToEachQuestion(card: HTMLElement, props: { question: ShownQuestion }): void {
  const id = createMemo(() => props.question.id);
  createEffect(on(id, () => props.question.decided === null && card.scrollIntoView({ block: 'nearest' })));
}
