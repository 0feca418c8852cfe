import { equalityDeep } from 'lib0/function';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { throwDice } from '../../dice/dice';
import { type Formula, formulaName, formulaTotal, splitOnDice } from '../../dice/notation';
import { type HexLink, splitOnHexes } from '../../world/hex-links';
import { buzz } from '../controls/Dice';
import { Dices } from '../controls/icons';
import { Prose } from '../controls/Prose';
import { useGm } from '../gm/gm';
import { showHex } from './show-hex';
import './key.css';

function DiceButton(props: { formula: Formula }): JSX.Element {
  // An object, so that the same total twice is still seen to land.
  const [roll, setRoll] = createSignal<{ total: number }>();
  function throwThem(): void {
    setRoll({ total: formulaTotal(props.formula, throwDice(props.formula, liveRandom.chance)) });
    buzz();
  }
  return (
    <>
      <button
        type="button"
        class="in-text"
        aria-label={`Roll ${formulaName(props.formula)}`}
        data-repeats
        onClick={throwThem}
      >
        <Dices />
        {formulaName(props.formula)}
      </button>
      <span aria-live="polite">
        <Show when={roll()} keyed>
          {({ total }) => <strong class="rolled">= {total}</strong>}
        </Show>
      </span>
    </>
  );
}

function HexButton(props: { link: HexLink }): JSX.Element {
  const gm = useGm();
  function follow(button: HTMLElement): void {
    button.closest('dialog')?.close();
    showHex(gm, props.link.hex);
  }
  return (
    <button
      type="button"
      class="in-text"
      aria-label={`Show hex ${props.link.label}`}
      onClick={(event) => follow(event.currentTarget)}
    >
      {props.link.label}
    </button>
  );
}

function Words(props: { words: string }): JSX.Element {
  const gm = useGm();
  // Compared, so that a move in the game does not wipe what was rolled.
  const parts = createMemo(
    () => {
      const { world } = gm.record();
      return splitOnDice(props.words).flatMap<string | Formula | HexLink>((part) =>
        typeof part === 'string' && !world.numbering.gridMiles ? splitOnHexes(part, world) : part,
      );
    },
    [],
    { equals: equalityDeep },
  );
  return (
    <For each={parts()}>
      {(part) => {
        if (typeof part === 'string') return part;
        return 'hex' in part ? <HexButton link={part} /> : <DiceButton formula={part} />;
      }}
    </For>
  );
}

/** Prose for the GM, with hex numbers as links and dice that a tap rolls. */
export function KeyText(props: { text: string }): JSX.Element {
  return <Prose text={props.text} words={(words) => <Words words={words} />} />;
}
