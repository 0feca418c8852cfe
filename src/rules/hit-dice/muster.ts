import { mark, type Roles } from '../../engine';
import { ableHeroes } from './conditions';
import type { Hero, MarchTurn } from './fields';
import { WANDERING } from './roles';

const HELD = mark<string>('public', 'held', '');
/** A Wanderer's role this turn, their last that was not Rest, and their changes today. */
const FOCUS = mark<string>('public', 'focus', '');
const WORK = mark<string>('public', 'work', '');
const SWITCHES = mark<number>('public', 'switches', 0);
/** The role that a turn as Wanderer is leading to. */
const BETWEEN = mark<string>('public', 'between', '');
/** Whether they picked Leader at the last dawn. */
const CLAIMED = mark<boolean>('public', 'claimed', false);

/** Why a hero does not simply do what they picked. */
type Recasting =
  'replaced' | 'advising' | 'notReplaced' | 'untilDawn' | 'changing' | 'outranked' | 'leadsAnyway';

/** What a hero really does this turn. */
export interface Casting {
  /** Empty for none. */
  role: string;
  why?: Recasting;
  wandering?: { focus: string; work: string; switches: number; between?: string };
}

export interface Muster {
  leader: Hero | undefined;
  castings: Record<string, Casting>;
}

const FIXED = ['leader', 'guide', 'navigator', 'adviser'];

/** H31, h16: the first pick is free, and resting is not counted. */
function wander(turn: MarchTurn, id: string, picked: string, fresh: boolean): Required<Omit<Casting, 'why'>> {
  const declared = picked.replace(WANDERING, '');
  const role = declared === 'wanderer' || FIXED.includes(declared) ? FOCUS.of(turn, id) : declared;
  const [work, switches] = fresh ? ['', 0] : [WORK.of(turn, id), SWITCHES.of(turn, id)];
  const working = role !== 'rest' && role !== '';
  const switched = working && work !== '' && work !== role;
  return {
    role,
    wandering: { focus: role, work: working ? role : work, switches: switches + (switched ? 1 : 0) },
  };
}

/** H34, h17 */
function castAtDawn(turn: MarchTurn, id: string, picked: string): Casting {
  if (turn.journey.memory.public.leader === id) return { role: 'adviser', why: 'replaced' };
  if (picked === 'leader') return { role: '', why: 'outranked' };
  if (picked === 'adviser') return { role: '', why: 'notReplaced' };
  return picked.startsWith('wanderer') ? wander(turn, id, picked, true) : { role: picked };
}

/** H24, h15 */
function castLater(turn: MarchTurn, id: string, picked: string): Casting {
  const held = HELD.of(turn, id);
  const wanders = held === 'wanderer';
  if (held === 'adviser') return { role: held, why: picked === held ? undefined : 'advising' };
  if (picked === 'leader' || picked === 'adviser')
    return {
      ...(wanders ? wander(turn, id, held, false) : { role: held === 'leader' ? '' : held }),
      why: 'untilDawn',
    };
  if (picked.startsWith('wanderer')) return wander(turn, id, picked, !wanders);
  if (picked === held || turn.journey.memory.public.rested || (wanders && BETWEEN.of(turn, id) === picked))
    return { role: picked };
  const { role, wandering } = wander(turn, id, picked, !wanders);
  return {
    role: FIXED.includes(picked) ? '' : role,
    why: 'changing',
    wandering: { ...wandering, between: picked },
  };
}

/** Of two who claim it, one who did not yesterday leads; with none, yesterday's Leader carries on. */
function leaderOf(turn: MarchTurn, heroes: Hero[], roles: Roles): Hero | undefined {
  const { part, memory } = turn.journey;
  const named = heroes.filter(({ id }) => roles[id] === 'leader');
  const yesterdays = heroes.find(({ id }) => id === memory.public.leader);
  return (
    heroes.find(({ id }) => part && HELD.of(turn, id) === 'leader') ??
    named.find(({ id }) => !CLAIMED.of(turn, id)) ??
    named.find((hero) => hero === yesterdays) ??
    named[0] ??
    yesterdays ??
    heroes[0]
  );
}

/** H24, H26, H34: who does what this turn, given what they picked. */
export function muster(turn: MarchTurn, roles: Roles): Muster {
  const heroes = ableHeroes(turn);
  const leader = leaderOf(turn, heroes, roles);
  const castings: Muster['castings'] = {};
  for (const { id } of heroes) {
    const [picked, later] = [roles[id] ?? '', !!turn.journey.part];
    if (id !== leader?.id) castings[id] = (later ? castLater : castAtDawn)(turn, id, picked);
    else if (picked === 'leader') castings[id] = { role: picked };
    else
      castings[id] = {
        role: 'leader',
        why: later && HELD.of(turn, id) === 'leader' ? 'untilDawn' : 'leadsAnyway',
      };
  }
  return { leader, castings };
}

/** The role's id as the picker has it. */
export function actingAs({ role, wandering }: Casting): string {
  if (!wandering) return role;
  return role ? WANDERING + role : 'wanderer';
}

export function remember(turn: MarchTurn, id: string, { role, wandering }: Casting, picked?: string): void {
  if (!turn.journey.part) CLAIMED.set(turn, id, picked === 'leader');
  HELD.set(turn, id, wandering ? 'wanderer' : role);
  BETWEEN.set(turn, id, wandering?.between ?? '');
  if (!wandering) return;
  FOCUS.set(turn, id, wandering.focus);
  WORK.set(turn, id, wandering.work);
  SWITCHES.set(turn, id, wandering.switches);
}
