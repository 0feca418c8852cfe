import { Index, type JSX } from 'solid-js';
import { countName } from '../../engine/contract/fields';
import type { Condition } from '../../engine/state/journey';
import { counted } from '../../engine/text/words';
import type { PartyActions } from './party-actions';

export function lasting({ days, secret }: Condition): string {
  if (secret) return 'not yet noticed';
  if (days === null) return '';
  return days === 1 ? 'until dawn' : counted(days, 'day');
}

/** A character's conditions and running numbers at a glance. */
export function HealthChips(props: { partyActions: PartyActions; character: string }): JSX.Element {
  const chips = (): string[] => {
    const { conditions, tracks } = props.partyActions.health(props.character);
    return [
      ...conditions.map((condition) => [condition.name, lasting(condition)].filter(Boolean).join(' · ')),
      ...props.partyActions.ruleSet
        .tracks(props.partyActions.settings())
        .flatMap((track) =>
          tracks[track.value] ? `${track.label} ${countName(track, tracks[track.value])}` : [],
        ),
    ];
  };
  return (
    <span class="chips">
      <Index each={chips()}>{(chip) => <span class="chip">{chip()}</span>}</Index>
    </span>
  );
}
