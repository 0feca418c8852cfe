import { adviceOn, type Character, type ChoiceAhead, type Field, select, toggle } from '../../engine';
import { ableBodied } from '../../engine/mechanics';
import type { Effect } from './file';
import { foreseenRuns, type UpcomingStep } from './foresight';
import type { Program } from './program';
import type { Scope } from './scope';

export type Offer = Extract<Effect, { do: 'offer' }>;

/** The id under which a forecast accepts an offer of more ground. */
export const HURRY = 'hurry';

/** The first offer to the whole party, as a turn sets out, whose second option of two buys ground. */
export function hurryOf({ routines, at }: Program['open']): { step: string; offer: Offer } | undefined {
  const buysGround = ({ options }: Offer): boolean =>
    options.length === 2 &&
    !!routines
      .get(options[1]?.step ?? '')
      ?.bands.some(({ effects }) => effects.some((each) => each.do === 'move'));
  return at.turn
    .filter(({ who, times }) => who.kind === 'gm' && !times)
    .flatMap(({ id, bands }) =>
      bands.flatMap(({ effects }) =>
        effects.flatMap((offer) => (offer.do === 'offer' ? { step: id, offer } : [])),
      ),
    )
    .find(({ offer }) => buysGround(offer));
}

/** By the offer's own id and not its index, which differs in the public part. */
export function offerId(runId: string, { id }: Offer): string {
  return `${runId}/offer/${id}`;
}

/** A switch for the offer that a forecast hurries with, and otherwise a list. */
export function fieldOf({ open }: Program, step: string, offer: Offer, id: string): Field {
  const [{ question, options }, hurry] = [offer, hurryOf(open)];
  if (hurry?.step === step && hurry.offer.id === offer.id)
    return toggle(HURRY, question, false, `On: ${options[1]?.name}. Off: ${options[0]?.name}.`);
  const listed = options.map((option) => ({ value: option.id, label: option.name }));
  return select(id, question, listed, options[0]?.id ?? '');
}

/** The offers that phones can be asked from the morning on. A traveller's is theirs to make, and the party's the GM's. */
export function offersAhead(
  program: Program,
  reckoned: Scope,
  ahead: readonly UpcomingStep[],
): ChoiceAhead[] {
  const runs = foreseenRuns(program, reckoned, ahead, program.open.offering);
  return runs.flatMap(({ id, routine, scope, isChance }) => {
    const put = (field: Field, who: Character | undefined): ChoiceAhead =>
      who ? { field, characters: [who.id] } : adviceOn(field, ableBodied(scope.turn));
    // One that hangs on a roll is put when it comes.
    const effects =
      routine.shown === 'open' && !routine.roll && !isChance ? (routine.bands[0]?.effects ?? []) : [];
    return effects.flatMap((effect) =>
      effect.do === 'offer' ? put(fieldOf(program, routine.id, effect, offerId(id, effect)), scope.who) : [],
    );
  });
}
