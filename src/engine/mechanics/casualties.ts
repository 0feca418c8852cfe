import type { Values } from '../../world/land';
import { defineConditions } from './conditions';
import { healthOf, type Journey } from '../state/journey';
import { type Character, isPerson, type Party, people } from '../state/party';
import type { Scene } from '../runner/requests';
import { tell } from '../text/sentences';
import { askForEnding, type Procedure } from '../runner/procedure';
import type { Turn } from '../state/turn';

// In every rule set a traveller can be down or dead. The GM removes either as any other condition.

const { kinds, has, give, lift } = defineConditions({
  down: {
    name: 'Down',
    days: null,
    summary:
      'Holds no role, and still eats. Halves a walking party’s distance, unless a mount or a cart carries them.',
  },
  dead: { name: 'Dead', days: null, summary: 'Takes no part in the journey.' },
});

export const FALLEN = kinds;

type WithHealth = { journey: Pick<Journey, 'health'> };

export function isDown({ journey }: WithHealth, { id }: Pick<Character, 'id'>): boolean {
  return has(journey.health[id], 'down');
}

export function isDead({ journey }: WithHealth, { id }: Pick<Character, 'id'>): boolean {
  return has(journey.health[id], 'dead');
}

export function withoutTheDead<Stats extends Values>(party: Party<Stats>, journey: Journey): Party<Stats> {
  return { ...party, characters: party.characters.filter((character) => !isDead({ journey }, character)) };
}

export function isAble({ journey }: WithHealth, character: Character): boolean {
  return isPerson(character) && !has(journey.health[character.id], 'down', 'dead');
}

/** The people who can hold a role, keep watch or lead. */
export function ableBodied<Stats extends Values>(
  turn: WithHealth & { party: Party<Stats> },
): Character<Stats>[] {
  return turn.party.characters.filter((character) => isAble(turn, character));
}

/** Those who share the night's watch: the PCs, or with none of them able, the others. */
export function watchersOf<Stats extends Values>(
  turn: WithHealth & { party: Party<Stats> },
): Character<Stats>[] {
  const able = ableBodied(turn);
  const pcs = able.filter(({ kind }) => kind === 'pc');
  return pcs.length > 0 ? pcs : able;
}

/** Those whom a walking party must carry itself, which halves its distance. Each mount that is on its feet carries one. */
export function carried(turn: Turn, orders: Values): Character[] {
  if (orders.travel !== 'foot') return [];
  const mounts = turn.party.characters.filter(
    (each) => each.kind === 'mount' && each.presence !== 'away' && !isDown(turn, each),
  );
  return people(turn.party)
    .filter((character) => isDown(turn, character))
    .slice(mounts.length);
}

export function* reportCarried(down: Character[]): Procedure {
  if (down.length > 0) yield tell('carried', { down });
}

/** The rules have brought a traveller to death's door, and the GM says what comes of it. Gives their answer. */
export function* askAboutFall(
  turn: Turn,
  who: Character,
  { id, when, text }: Pick<Scene, 'id' | 'when' | 'text'>,
): Procedure<'down' | 'dead' | 'standing'> {
  const scene: Scene = {
    id: `${id}/${who.id}`,
    title: `${who.name} is at death’s door`,
    when,
    text,
    facts: [],
    endings: [
      { value: 'down', label: isDown(turn, who) ? 'Still down' : 'They are down' },
      { value: 'dead', label: 'They die' },
      { value: 'standing', label: 'They keep their feet' },
    ],
  };
  const state = yield* askForEnding(scene);
  const [health, wasDown] = [healthOf(turn.journey, who.id), isDown(turn, who)];
  lift(health, 'down');
  if (state !== 'down' && state !== 'dead') return 'standing';
  give(health, state);
  if (state === 'dead') turn.party.characters = withoutTheDead(turn.party, turn.journey).characters;
  if (state === 'dead' || !wasDown) yield tell('fell', { who, state });
  return state;
}
