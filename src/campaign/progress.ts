import type { Answers, ChoiceRequest, DiceRequest, Request } from '../engine/runner/requests';
import { isStop, questionOf } from '../engine/runner/requests';
import type { Run } from '../engine/runner/run';
import { ruleSetOf } from '../rules';
import type { Value } from '../world/land';
import type { Game } from './replay';
import type { SceneOpened } from '../engine/runner/events';
import { sceneKey } from '../engine/runner/procedure';
import type { Journey } from '../engine/state/journey';
import { asTyped, edited, type TimedEdit } from '../engine/state/edits';
import { ableBodied } from '../engine/mechanics/casualties';
import type { Role, RoleCard } from '../engine/contract/rule-set';
import { drawnAt } from '../world/chart';
import { type Character, people } from '../engine/state/party';
import { currentRoles, type Member } from './record/record';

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

/** Those that the GM has ended or told. What comes before them stands. */
export function playedScenes({ record: { turn }, run }: Game): SceneOpened[] {
  if (turn.rewound) return turn.rewound.scenes;
  const ended = answeredOf(run, 'scene').map(({ request }) => sceneKey(request.scene));
  return run.events.flatMap((event) =>
    event.kind === 'scene' && (ended.includes(event.key) || event.key in turn.told) ? event : [],
  );
}

type Choice = { request: ChoiceRequest; answer: Value };

/** The choices that come after every scene which the players have been told. */
export function choicesSinceTelling({ record: { turn }, run }: Game): Choice[] {
  const isTold = (request: Request): boolean =>
    request.kind === 'scene' && sceneKey(request.scene) in turn.told;
  if (run.open.some(isTold)) return [];
  return answeredOf(
    { answered: run.answered.slice(run.answered.findLastIndex(({ request }) => isTold(request)) + 1) },
    'choice',
  );
}

/** The choices made by default since the last stop that was played or told: these can still be changed. */
export function openChoices(game: Game): Choice[] {
  const { answered } = game.run;
  if (game.record.turn.rewound) return [];
  const recent = answered.slice(answered.findLastIndex(({ request }) => isStop(request)) + 1);
  const untold = choicesSinceTelling(game);
  // A choice that belongs to a scene stays open once that is told: players hear of a precipice before they choose to go around it.
  return answeredOf({ answered: recent }, 'choice').filter(
    (choice) => untold.includes(choice) || choice.request.party === 'in the scene',
  );
}

/** Whether its player may still make it. */
export function isPlayersToMake({ run }: Game, { chooser, before }: ChoiceRequest): boolean {
  return !!chooser && (!before || awaited(run, 'dice').some(({ id }) => id === before));
}

/** The open choices that are a player's to make, on a phone, and that nobody has made yet. */
export function pendingChoices(game: Game): (Choice & { chooser: Member })[] {
  const { party, turn } = game.record;
  return openChoices(game).flatMap((choice) => {
    const chooser = party.members.find(({ id, holder }) => id === choice.request.chooser && holder !== null);
    return chooser && isPlayersToMake(game, choice.request) && !(questionOf(choice.request) in turn.answers)
      ? { ...choice, chooser }
      : [];
  });
}

/** The hand edits that wait at a request which an undo has taken the turn back from, in this turn or the next. */
export function waitingEdits({ record, run }: Game): TimedEdit[] {
  return [...run.deferred, ...(record.turn.following?.edits ?? [])];
}

/** The supplies and health that the GM is shown: with those edits. */
export function journeyShown(game: Game): Journey {
  return edited(game.run.turn.journey, waitingEdits(game).map(asTyped));
}

/** As of this morning's orders, with every hand edit since: nothing that the turn itself has done. */
export function morningShown({ record: { turn }, run }: Game): Journey {
  return edited(
    run.turn.morning ?? turn.start,
    [...turn.edits, ...(turn.following?.edits ?? [])].map(asTyped),
  );
}

/** By character, then by role. There are none once the party has set out, when the run knows more than the players do. */
export function roleCards({ record, run }: Game): Record<string, Record<string, RoleCard>> {
  const ruleSet = ruleSetOf(record.rules);
  const { chart, orders } = record.party;
  const here = drawnAt(chart, run.turn.journey.believed);
  if (record.turn.frozen || !here) return {};
  const able = ableBodied(run.turn);
  const picked = currentRoles(record);
  const roles = Object.fromEntries(able.flatMap(({ id }) => (picked[id] ? [[id, picked[id]]] : [])));
  const cardOf = (character: Character, role: Pick<Role, 'id' | 'sets'>): RoleCard => {
    if (!able.includes(character))
      return { checks: [], idle: 'Nobody who is down can hold a role.', actsAs: '' };
    const withPick = role.sets ? roles : { ...roles, [character.id]: role.id };
    return ruleSet.roleCard(run.turn, orders.values, here, character, role.id, withPick);
  };
  function cardsFor(character: Character): Record<string, RoleCard> {
    const cards = Object.fromEntries(ruleSet.roles.map((role) => [role.id, cardOf(character, role)]));
    // The rules can press someone who has picked nothing into a role.
    const unpicked = cardOf(character, { id: '' });
    return unpicked.actsAs ? { ...cards, '': unpicked } : cards;
  }
  return Object.fromEntries(people(run.turn.party).map((character) => [character.id, cardsFor(character)]));
}

/** A die that a character was asked for. */
export interface CharacterDie {
  /** For `dieKey`. */
  name: string | number;
  request: DiceRequest & { roller: string };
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
        ? [{ serial: turn.asked.lastIndexOf(questionOf(request)), request: { ...request, roller }, faces }]
        : [];
    })
    .toSorted((a, b) => a.serial - b.serial)
    .map(({ serial, request, faces }) => ({
      // One that is asked for again is a new die, with a new name.
      name:
        turn.foreseen.includes(request.id) && turn.asked.indexOf(questionOf(request)) === serial
          ? request.id
          : serial,
      request,
      faces,
    }));
}

/** An open turn that was begun under older rules may not replay as it was told. */
export function isOutdated({ record }: Game, version: number): boolean {
  return record.turn.frozen !== null && record.turn.rulesVersion !== version;
}

/** Null for a turn that is a whole day. */
export function turnName({ record, run }: Pick<Game, 'record' | 'run'>): string | null {
  const { values } = answeredOf(run, 'orders')[0]?.answer.orders ?? record.party.orders;
  return ruleSetOf(record.rules).partName(record.turn.start.part ?? 0, values, run.turn.settings);
}
