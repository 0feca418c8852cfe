import { type JSX, Show } from 'solid-js';
import { signed } from '../../../dice/notation';
import { type Field, fillIn, labelOf } from '../../../engine/contract/fields';
import { capitalised } from '../../../engine/text/words';
import type { Suggestion } from '../../../formats/suggestions/suggestions';
import { useGm } from '../../gm/gm';
import './suggested.css';

export function effectName(kind: string): string {
  return capitalised(kind.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

/** All that taking it would set, with the rule set's own values where the row gave none. */
function detailsOf({ foes = {}, effect, amount }: Suggestion, fields: readonly Field[] = []): string {
  const [values, number] = [fillIn(fields, effect?.values), foes.count ?? amount];
  return [
    number && `How many: ${number}`,
    foes.stealth !== undefined && `Stealth ${signed(foes.stealth)}`,
    foes.perception !== undefined && `Perception ${signed(foes.perception)}`,
    ...fields.map((field) => {
      const value = labelOf(field.type === 'select' ? field.options : [], values[field.id]);
      return value && `${field.label}: ${value}`;
    }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Foes or an effect that a row's words call for. `taken` is given where a second tap puts it back. */
export function Suggested(props: {
  suggestion: Suggestion;
  taken?: boolean;
  onTap: () => void;
}): JSX.Element {
  const gm = useGm();
  const kind = (): string | undefined => props.suggestion.effect?.kind;
  return (
    <button class="suggested" aria-pressed={props.taken} onClick={() => props.onTap()}>
      <strong>
        {props.taken ? 'Taken' : 'Take'}: {effectName(kind() ?? 'foes')}
      </strong>{' '}
      <Show when={detailsOf(props.suggestion, gm.ruleSet.effects[kind() ?? ''])}>
        {(details) => <small>{details()}</small>}
      </Show>
    </button>
  );
}
