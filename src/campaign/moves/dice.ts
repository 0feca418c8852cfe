import { refuseFaces, throwDice } from '../../dice/dice';
import type { SceneOpened } from '../../engine/runner/events';
import { type DiceRequest, questionOf } from '../../engine/runner/requests';
import { answeredOf, awaited, phaseOf, playedScenes } from '../progress';
import { type GmRecord, type Kept, type Logged, type OpenTurn, withTurn } from '../record/record';
import { Refusal } from '../../engine/refusal';
import { type Game, replayTurn } from '../replay';
import type { ChangeOf } from '../sync/changes';
import { logDecision, rewind } from './decisions';
import type { Move } from './play';

/** No party throws as many in a turn. */
const MOST_OFFERS = 2000;

/** A move that throws no dice, so that what it would do can be seen beforehand. */
export type Overruling = (game: Game) => GmRecord;

function locking({ locked }: Kept, characters: string[]): string[] {
  return [...new Set([...locked, ...characters])];
}

/** Logs thrown dice. It is no decision: undoing keeps the dice. */
function logDice({ turn }: GmRecord, thrown: [DiceRequest, number[]][]): Partial<OpenTurn> {
  return {
    answers: {
      ...turn.answers,
      ...Object.fromEntries(thrown.map(([request, faces]) => [questionOf(request), faces])),
    },
    locked: locking(
      turn,
      thrown.flatMap(([{ roller }]) => roller ?? []),
    ),
  };
}

/** Throws the awaited dice of one character, or of everyone. */
export function rollFor(character?: string): Move {
  return ({ record, run }, random) => {
    const requests = awaited(run, 'dice').filter(
      ({ roller }) => character === undefined || roller === character,
    );
    return withTurn(
      record,
      logDice(
        record,
        requests.map((request) => [request, throwDice(request.dice, random.chance)]),
      ),
    );
  };
}

function refuseUnfit({ dice }: DiceRequest, faces: number[]): void {
  const refusal = refuseFaces(dice, faces);
  if (refusal) throw new Refusal(refusal);
}

/** Real dice, by id, for rolls that are awaited. One that a phone has thrown meanwhile stands. */
export function enterDice(typed: Record<string, number[]>): Move {
  return ({ record, run }) => {
    const thrown = awaited(run, 'dice').flatMap((request): [DiceRequest, number[]][] => {
      const faces = typed[request.id];
      if (faces) refuseUnfit(request, faces);
      return faces ? [[request, faces]] : [];
    });
    return withTurn(record, logDice(record, thrown));
  };
}

/** The roles that the party set out with can still take a late pick, until anything has come of them. */
function withLateRole({ record, run }: Game, character: string, role: string): OpenTurn['answers'] {
  const [departure] = answeredOf(run, 'orders');
  const begun = run.events.slice(run.opening).some(({ kind }) => kind === 'check' || kind === 'scene');
  const { answers, rewound } = record.turn;
  if (!departure || begun || rewound || phaseOf(run) !== 'rolls') return answers;
  const { request, answer } = departure;
  return { ...answers, [questionOf(request)]: { ...answer, roles: { ...answer.roles, [character]: role } } };
}

/** A phone's dice. They are in the record from now on, and count when the turn asks for them. The first for each key stands. */
export function offerDice({ turn: id, character, role, dice }: ChangeOf<'roll'>): Move {
  return (game) => {
    const { record } = game;
    const { turn } = record;
    const own = Object.fromEntries(
      dice.flatMap(({ key, faces }) => (key.startsWith(`${character}/`) ? [[key, faces]] : [])),
    );
    const withOwn = ({ offered }: Pick<OpenTurn, 'offered'>): OpenTurn['offered'] =>
      Object.keys(offered).length < MOST_OFFERS ? { ...own, ...offered } : offered;
    const { following } = turn;
    if (id === following?.id) {
      const roles =
        role && !following.locked.includes(character)
          ? { ...following.roles, [character]: role }
          : following.roles;
      return withTurn(record, {
        following: {
          ...following,
          roles,
          offered: withOwn(following),
          locked: locking(following, [character]),
        },
      });
    }
    // The GM may have given the character another role since.
    if (role && record.party.members.find((member) => member.id === character)?.role !== role)
      return withTurn(record, { offered: withOwn(turn) });
    return withTurn(record, {
      offered: withOwn(turn),
      locked: locking(turn, [character]),
      answers: role && !turn.locked.includes(character) ? withLateRole(game, character, role) : turn.answers,
    });
  };
}

function thrownDie({ run }: Game, id: string): DiceRequest {
  const request = answeredOf(run, 'dice').find((each) => each.request.id === id)?.request;
  if (!request) throw new Refusal('That die is no longer part of this day.');
  return request;
}

/** A new die is judged afresh, so the GM's verdicts on the old one go. */
function replaceDie(game: Game, request: DiceRequest, label: string, answers: Logged[]): GmRecord {
  const verdicts = game.run.events.flatMap((event) =>
    event.kind === 'check' && event.dice === request.id
      ? { question: questionOf({ kind: 'verdict', id: event.id, passed: true }) }
      : [],
  );
  return logDecision(rewind(game), { label: `${label}: ${request.label}`, overrules: true }, [
    ...answers,
    ...verdicts,
  ]);
}

/** The GM's word in place of a die already thrown. */
export function typeDice(id: string, faces: number[]): Overruling {
  return (game) => {
    const request = thrownDie(game, id);
    refuseUnfit(request, faces);
    return replaceDie(game, request, 'Changed die', [{ question: questionOf(request), answer: faces }]);
  };
}

/** The only thing that voids a roll. */
export function askAgain(id: string): Overruling {
  return (game) => {
    const request = thrownDie(game, id);
    const question = questionOf(request);
    if (!request.roller) return replaceDie(game, request, 'Threw again', [{ question }]);
    // The dice that the GM's device added to a pool are named under it, and are thrown again with it.
    const added = answeredOf(game.run, 'dice').flatMap(({ request: each }) =>
      !each.roller && each.id.startsWith(`${id}/`) ? { question: questionOf(each) } : [],
    );
    const { asked, voided } = game.record.turn;
    return withTurn(replaceDie(game, request, 'Asked again', [{ question }, ...added]), {
      voided: [...voided, asked.lastIndexOf(question)],
    });
  };
}

export function overrule(id: string, passed: boolean): Overruling {
  return (game) =>
    logDecision(rewind(game), { label: 'Overruled check', overrules: true }, [
      { question: questionOf({ kind: 'verdict', id, passed }), answer: passed },
    ]);
}

/** The played scenes that an overruling would take away; not `certain` if that hangs on dice yet to be thrown. */
export function scenesAtStake(
  game: Game,
  overruling: Overruling,
): { scenes: SceneOpened[]; certain: boolean } {
  const { run } = replayTurn(overruling(game), null);
  const stays = ({ key }: SceneOpened): boolean =>
    run.events.some((event) => event.kind === 'scene' && event.key === key);
  return { scenes: playedScenes(game).filter((scene) => !stays(scene)), certain: run.open.length === 0 };
}
