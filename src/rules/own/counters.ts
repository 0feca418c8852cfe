import { afflict, healthOf, mark, relieve, travellers, type Turn } from '../../engine';
import type { Values } from '../../world/land';
import type { Counter } from './file';
import { clamp, exact } from './figures';

/** Where a counter's values are kept. Its key is a character's id, a hex's key or `PARTY`. */
interface Store {
  of(turn: Turn, key: string): number;
  set(turn: Turn, key: string, value: number): void;
}

export const PARTY = 'party';

export interface KeptCounter extends Counter, Store {
  /** The value after a change, within its limits. */
  after(value: number, by: number): number;
  /** Dawn: whatever has run its time goes back. */
  expire(turn: Turn): void;
}

/** What it is on a sheet. A secret counter, or one that has another owner than that calls for, is on none. */
export function shownAs({ shownAs: shown, owner, secret }: Counter): Counter['shownAs'] {
  const isPartys = shown === 'supply' || shown === 'weather';
  return !secret && owner === (isPartys ? 'party' : 'traveller') ? shown : undefined;
}

/** Whether it is the worse for a traveller, the higher it goes. */
export function isHarm(counter: Counter): boolean {
  return (counter.wornAt ?? counter.fatalAt) !== undefined || shownAs(counter) === 'condition';
}

export function valueName({ names, min }: Counter, value: number): string | undefined {
  return names?.[value - min];
}

/** In the journey's memory. */
export function memoryKey({ id }: Counter): string {
  return `counter/${id} ${PARTY}`;
}

/** What the memory holds of a counter that is on no sheet, once it is set to this value; null for nothing. */
export function remembered({ id, initial, days }: Counter, key: string, value: number): Values {
  const isSet = value !== initial;
  return { [`counter/${id} ${key}`]: isSet ? value : null, [`dawns/${id} ${key}`]: (isSet && days) || null };
}

function sideOf({ secret, owner }: Counter): 'public' | 'secret' {
  return secret || owner === 'hex' ? 'secret' : 'public';
}

/** The GM gives and lifts a condition by hand, so the sheet says whether it is borne, and the memory only how badly. */
function conditionStore(counter: Counter, levels: Store): Store {
  const { id, name, min, max, days = null } = counter;
  return {
    of: (turn, key) =>
      turn.journey.health[key]?.conditions.some(({ kind }) => kind === id)
        ? Math.max(min + 1, levels.of(turn, key))
        : min,
    set(turn, key, value) {
      const health = healthOf(turn.journey, key);
      levels.set(turn, key, value);
      const note = max > min + 1 && (valueName(counter, value) ?? String(value));
      if (value <= min) relieve(health, id);
      else afflict(health, { id, kind: id, name, days, ...(note && { note }) });
    },
  };
}

function storeOf(counter: Counter): Store {
  const { id, initial, min } = counter;
  switch (shownAs(counter)) {
    case 'supply':
      return {
        of: ({ journey }) => journey.supplies[id] ?? initial,
        set: ({ journey }, _, value) => void (journey.supplies[id] = value),
      };
    case 'track':
      return {
        of: ({ journey }, key) => journey.health[key]?.tracks[id] ?? initial,
        set: ({ journey }, key, value) => void (healthOf(journey, key).tracks[id] = value),
      };
    case 'condition':
      return conditionStore(counter, mark<number>('public', `counter/${id}`, min));
    case 'weather':
    case undefined:
      return mark<number>(sideOf(counter), `counter/${id}`, initial);
  }
}

export function keepCounter(counter: Counter): KeptCounter {
  const { id, initial, min, max } = counter;
  const [store, side, timer] = [storeOf(counter), sideOf(counter), `dawns/${id}`];
  // A condition wears off like any other.
  const days = shownAs(counter) === 'condition' ? undefined : counter.days;
  const dawnsLeft = mark<number>(side, timer, 0);
  return {
    ...counter,
    of: (turn, key) => store.of(turn, key),
    set(turn, key, value) {
      store.set(turn, key, value);
      if (days) dawnsLeft.set(turn, key, value === initial ? 0 : days);
    },
    // A count that was typed past the limit, or a forecast's endless food, is not cut down to it.
    after: (value, by) => clamp(exact(value + by), Math.min(min, value), value > max ? Infinity : max),
    expire(turn) {
      if (!days) return;
      for (const name of Object.keys(turn.journey.memory[side])) {
        if (!name.startsWith(`${timer} `)) continue;
        const key = name.slice(timer.length + 1);
        const left = dawnsLeft.of(turn, key) - 1;
        dawnsLeft.set(turn, key, left);
        if (left <= 0) store.set(turn, key, initial);
      }
    },
  };
}

/** A sheet shows a missing count as 0, so those that start higher are written in. */
export function fillSheets(turn: Turn, counters: readonly KeptCounter[]): void {
  const { journey } = turn;
  for (const counter of counters) {
    if (counter.initial === 0) continue;
    if (shownAs(counter) === 'supply') journey.supplies[counter.id] ??= counter.initial;
    if (shownAs(counter) !== 'track') continue;
    for (const { id } of travellers(turn.party)) healthOf(journey, id).tracks[counter.id] ??= counter.initial;
  }
}
