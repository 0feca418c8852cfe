import { askAll, type Character, type DiceRequest, type Procedure, type RoleCard } from '../../engine';
import { onceEach } from '../../world/once-each';
import { callPrefix, firstCalls, runId } from './ids';
import { dieOf, type Program, type Routine, timesOf } from './program';
import { byId } from './reader';
import type { Scope } from './scope';
import { type Caller, rolesHeld, takersOf } from './takers';

// Which dice a turn may ask of the players. It reads only the open program and the party's own map, so that being asked
// gives nothing away.

/** A step that lies ahead. */
export interface UpcomingStep {
  step: string;
  prefix: string;
  caller?: Caller;
  /** It may be taken in another hex than this. */
  elsewhere?: boolean;
  dark?: boolean;
  /** It comes only if the GM's dice fall so, or in a scene. */
  isChance?: boolean;
}

export function upcomingSteps(
  routines: Routine[],
  prefix: string,
  { elsewhere, dark }: Pick<UpcomingStep, 'elsewhere' | 'dark'> = {},
): UpcomingStep[] {
  return routines.map(({ id }) => ({ step: id, prefix, elsewhere, dark }));
}

/** One run of an upcoming step: by one traveller or the party, and one of its `times`. */
export interface ForeseenRun {
  id: string;
  routine: Routine;
  scope: Scope;
  /** Another step runs it. */
  isCalled: boolean;
  isChance: boolean;
}

/** Dice for any more hexes than this are asked for as they are entered. */
export const MOST_HEXES_FORESEEN = 8;
/** Likewise for runs of steps, and for steps that are called more deeply. */
const MOST_FORESEEN = 400;
const DEEPEST_FORESEEN = 3;

/** The steps that this one may run. Each `prefix` is to follow the id of the run that calls it. */
const callsIn = onceEach(({ bands }: Routine): UpcomingStep[] =>
  bands.flatMap(({ effects }) =>
    effects.flatMap((effect, index): UpcomingStep[] => {
      const prefix = callPrefix('', effects, index);
      if (effect.do === 'run') return [{ step: effect.step, prefix }];
      if (effect.do !== 'draw') return [];
      return firstCalls(prefix, effect.first).map((call) => ({ ...call, isChance: true }));
    }),
  ),
);

/** Only the `wanted` steps are followed. */
export function foreseenRuns(
  { open }: Pick<Program, 'open'>,
  reckoned: Scope,
  ahead: readonly UpcomingStep[],
  wanted = open.asking,
): ForeseenRun[] {
  const runs = new Map<string, ForeseenRun>();
  let work = 4 * MOST_FORESEEN;
  function follow(next: UpcomingStep, depth: number, only?: Character): void {
    const { step, prefix, caller, elsewhere, dark = reckoned.dark, isChance = false } = next;
    const routine = open.routines.get(step);
    if (!routine || !wanted.has(step) || depth > DEEPEST_FORESEEN || work-- < 0) return;
    for (const who of takersOf({ open }, routine, reckoned, caller)) {
      const scope = { ...reckoned, who, dark };
      if ((only && who !== only) || !routine.mayHold[elsewhere ? 'ahead' : 'here'](scope)) continue;
      for (let time = 1; time <= timesOf(routine, scope) && runs.size < MOST_FORESEEN; time++) {
        const id = runId(prefix, step, time, who);
        runs.set(id, { id, routine, scope: { ...scope, time }, isCalled: depth > 0, isChance });
        // What hangs on a traveller's roll is theirs alone. What hangs on the GM's is asked for too, needed or not: being
        // asked later would cost a second tap, and tell of an encounter before the GM does.
        for (const call of callsIn(routine)) {
          const hangs = isChance || call.isChance || (!!routine.rolling && !who);
          follow(
            { step: call.step, prefix: id + call.prefix, caller: { who }, elsewhere, dark, isChance: hangs },
            depth + 1,
            routine.rolling ? (who ?? only) : only,
          );
        }
      }
    }
  }
  for (const next of ahead) follow(next, 0);
  return [...runs.values()];
}

export function diceFor(runs: readonly ForeseenRun[]): DiceRequest[] {
  return runs
    .map(({ id, routine, scope }) => dieOf(id, routine, { ...scope, thrown: new Map() }))
    .filter((die) => !!die);
}

/** Asks for all their dice together: one tap a player. */
export function* askAhead(program: Program, reckoned: Scope, ahead: readonly UpcomingStep[]): Procedure {
  const dice = diceFor(foreseenRuns(program, reckoned, ahead));
  if (dice.length > 0) yield* askAll(dice);
}

/** `reckoned` has everyone's picks, with this one. */
export function cardOf(
  program: Program,
  reckoned: Scope,
  ahead: readonly UpcomingStep[],
  character: Character,
  role: string,
): RoleCard {
  const { blocks } = program.open.reader;
  const [block, roles] = [byId(blocks.roles, role), rolesHeld(blocks, reckoned)];
  if (!block) return { checks: [], idle: null };
  const namesOfHolders = (ids: readonly (string | undefined)[]): string =>
    reckoned.turn.party.characters.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ');
  if (roles[character.id] !== role) {
    const holders = namesOfHolders(Object.keys(roles).filter((id) => roles[id] === role));
    return { checks: [], idle: `There is no room for another ${block.name} beside ${holders}.`, actsAs: '' };
  }
  const runs = foreseenRuns(program, { ...reckoned, roles }, ahead);
  const ofRole = runs.filter(({ routine: { who } }) => 'role' in who && who.role === role);
  const isOwn = ({ scope }: ForeseenRun): boolean => scope.who?.id === character.id;
  const checks = diceFor(runs.filter(isOwn)).map(({ id, label, dice, secret, modifiers, rule }) => ({
    id,
    label,
    dice,
    ...(secret && { secret }),
    modifiers,
    rule,
  }));
  if (checks.length > 0) return { checks, idle: null };
  if (ofRole.length === 0 || ofRole.some(isOwn)) return { checks, idle: 'Nothing to roll, as things stand.' };
  const best = namesOfHolders(ofRole.map(({ scope }) => scope.who?.id));
  return { checks, idle: `Only the best ${block.name} rolls, and that is ${best}.` };
}
