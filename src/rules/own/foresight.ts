import { askAll, type Character, type DiceRequest, type Procedure, type RoleCard } from '../../engine';
import {
  type Caller,
  callPrefix,
  dieOf,
  firstCalls,
  type Program,
  rolesHeld,
  type Routine,
  takersOf,
  takingId,
  timesOf,
} from './program';
import { byId } from './reader';
import type { Scope } from './scope';

// Which dice a turn may ask of the players. It reads only the open program and the party's own map, so that being asked
// gives nothing away.

/** A step that lies ahead. */
export interface Foreseen {
  step: string;
  prefix: string;
  caller?: Caller;
  /** It may be taken in another hex than this. */
  elsewhere?: boolean;
  dark?: boolean;
  /** It comes only if the GM's dice fall so, or in a scene. */
  isChance?: boolean;
}

/** One traveller's, or the party's, one time at such a step. */
export interface Prospect {
  id: string;
  routine: Routine;
  scope: Scope;
  /** Another step runs it. */
  isCalled: boolean;
  isChance: boolean;
}

/** Any more are asked for as they come. */
const MOST_FORESEEN = 400;
const DEEPEST_FORESEEN = 3;

function callsIn({ bands }: Routine, id: string): Foreseen[] {
  return bands.flatMap(({ effects }) =>
    effects.flatMap((effect, index): Foreseen[] => {
      if (effect.do === 'run') return [{ step: effect.step, prefix: callPrefix(id, effects, index) }];
      if (effect.do !== 'draw') return [];
      return firstCalls(callPrefix(id, effects, index), effect.first).map((call) => ({
        ...call,
        isChance: true,
      }));
    }),
  );
}

export function prospectsOf(
  { open }: Pick<Program, 'open'>,
  reckoned: Scope,
  ahead: readonly Foreseen[],
): Prospect[] {
  const prospects = new Map<string, Prospect>();
  let work = 4 * MOST_FORESEEN;
  function follow(next: Foreseen, depth: number, only?: Character): void {
    const { step, prefix, caller, elsewhere, dark = reckoned.dark, isChance = false } = next;
    const routine = open.routines.get(step);
    if (!routine || !open.asking.has(step) || depth > DEEPEST_FORESEEN || work-- < 0) return;
    for (const who of takersOf({ open }, routine, reckoned, caller)) {
      const scope = { ...reckoned, who, dark };
      if ((only && who !== only) || !routine.mayHold[elsewhere ? 'ahead' : 'here'](scope)) continue;
      for (let time = 1; time <= timesOf(routine, scope) && prospects.size < MOST_FORESEEN; time++) {
        const id = takingId(prefix, step, time, who);
        prospects.set(id, { id, routine, scope: { ...scope, time }, isCalled: depth > 0, isChance });
        // What hangs on a traveller's roll is theirs alone. What hangs on the GM's is asked for too, needed or not: being
        // asked later would cost a second tap, and tell of an encounter before the GM does.
        for (const call of callsIn(routine, id)) {
          const hangs = isChance || call.isChance || (!!routine.rolling && !who);
          follow(
            { step: call.step, prefix: call.prefix, caller: { who }, elsewhere, dark, isChance: hangs },
            depth + 1,
            routine.rolling ? (who ?? only) : only,
          );
        }
      }
    }
  }
  for (const next of ahead) follow(next, 0);
  return [...prospects.values()];
}

export function diceFor(prospects: readonly Prospect[]): DiceRequest[] {
  return prospects.flatMap(
    ({ id, routine, scope }) => dieOf(id, routine, { ...scope, thrown: new Map() }) ?? [],
  );
}

/** Asks for all their dice together: one tap a player. */
export function* askAhead(program: Program, reckoned: Scope, ahead: readonly Foreseen[]): Procedure {
  const dice = diceFor(prospectsOf(program, reckoned, ahead));
  if (dice.length > 0) yield* askAll(dice);
}

/** `reckoned` has everyone's picks, with this one. */
export function cardOf(
  program: Program,
  reckoned: Scope,
  ahead: readonly Foreseen[],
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
  const prospects = prospectsOf(program, { ...reckoned, roles }, ahead);
  const ofRole = prospects.filter(({ routine: { who } }) => 'role' in who && who.role === role);
  const isOwn = ({ scope }: Prospect): boolean => scope.who?.id === character.id;
  const checks = diceFor(prospects.filter(isOwn)).map(({ id, label, dice, secret, modifiers, rule }) => ({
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
