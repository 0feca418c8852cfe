import type { Answers, ChoiceRequest, DiceRequest, Request } from '../engine/requests';
import { isStop, questionOf } from '../engine/requests';
import type { Run } from '../engine/run';
import { ruleSetNamed } from '../rules';
import type { Value } from '../world/land';
import type { Game } from './replay';

export type Phase = 'orders' | 'rolls' | 'scene' | 'camp';

export function phaseOf({ open }: Run): Phase {
  const kind = open[0]?.kind;
  if (kind === undefined) return 'camp';
  // A look at an unpainted hex waits for the GM, as a scene does.
  return kind === 'orders' ? kind : kind === 'dice' ? 'rolls' : 'scene';
}

type Of<Kind extends Request['kind']> = Extract<Request, { kind: Kind }>;

export function awaited<Kind extends Request['kind']>(run: Run, kind: Kind): Of<Kind>[] {
  return run.open.filter((request): request is Of<Kind> => request.kind === kind);
}

export function answeredOf<Kind extends Request['kind']>(
  { answered }: Pick<Run, 'answered'>,
  kind: Kind,
): { request: Of<Kind>; answer: Answers[Kind] }[] {
  return answered.filter(({ request }) => request.kind === kind) as {
    request: Of<Kind>;
    answer: Answers[Kind];
  }[];
}

/** The choices made by default since the last stop, and the players' own: these can still be changed. */
export function openChoices({ answered }: Run): { request: ChoiceRequest; answer: Value }[] {
  const lastStop = answered.findLastIndex(({ request }) => isStop(request));
  const open = answered.filter(
    ({ request }, index) => index > lastStop || (request.kind === 'choice' && request.chooser),
  );
  return answeredOf({ answered: open }, 'choice');
}

/** A die that a character was asked for. */
export interface CharacterDie {
  /** What phones know it by. */
  ask: string;
  request: DiceRequest & { roller: string };
  /** The GM voided an earlier throw of it. */
  again: boolean;
  faces: number[] | null;
}

export function characterDice({ record: { turn }, run }: Game): CharacterDie[] {
  const dice = [
    ...answeredOf(run, 'dice').map(({ request, answer }) => ({ request, faces: answer })),
    ...awaited(run, 'dice').map((request) => ({ request, faces: null })),
  ];
  return dice
    .flatMap(({ request, faces }) => {
      const { roller } = request;
      return roller
        ? [{ place: turn.asked.lastIndexOf(questionOf(request)), request: { ...request, roller }, faces }]
        : [];
    })
    .toSorted((a, b) => a.place - b.place)
    .map(({ place, request, faces }) => ({
      ask: `${turn.id}.${place}`,
      request,
      faces,
      again: turn.asked.indexOf(questionOf(request)) < place,
    }));
}

/** An open turn that was begun under older rules may not replay as it was told. */
export function isOutdated({ record }: Game, version: number): boolean {
  return record.turn.frozen !== null && record.turn.rulesVersion !== version;
}

/** Null for a turn that is a whole day. */
export function turnName({ record, run }: Pick<Game, 'record' | 'run'>): string | null {
  const { values } = answeredOf(run, 'orders')[0]?.answer.orders ?? record.party.orders;
  return ruleSetNamed(record.rules.id).partName(record.turn.start.part ?? 0, values, run.turn.settings);
}
