import { type Direction, hexToKey } from '../../hex/hex';
import { withResting } from '../../world/resting';
import { type Attempt, makeChecks, resultFact } from './checks';
import type { Field, Option } from '../contract/fields';
import { enterHex } from '../travel/meeting-the-world';
import { askOrders, type GivenOrders } from '../travel/orders';
import { withSpent } from '../state/journey';
import { type Character, people } from '../state/party';
import type { Fact, SaveCall, Scene } from '../runner/requests';
import type { Turn, Types } from '../state/turn';
import { tell } from '../text/sentences';
import { ask, openScene, type Procedure } from '../runner/procedure';

export type Outcome = 'played' | 'dismissed' | 'fled';

export type SceneText = Omit<Scene, 'endings' | 'exits' | 'saves'>;

/** How one rule set carries out the endings that every scene has. */
export interface Stage<T extends Types = Types, Save extends string = string> {
  turn: Turn<T>;
  /** The party has ground still to cover, or a search still to make. */
  underWay: boolean;
  moving: boolean;
  saves: { kinds: readonly Option<Save>[]; against: Field };
  /** One character's part in a save that the GM has called for. `id` is theirs alone. */
  saveBy(character: Character<T['stats']>, save: Option<Save>, dc: number, id: string): Procedure<Attempt>;
  exits(): Procedure<Direction[]>;
  flee(direction: Direction): void;
  halt(): void;
  reorder(given: GivenOrders<T>): void;
}

export interface Staging {
  dismissible?: boolean;
  /** The scene leads on to rolls: this labels the one way forward. */
  leadsOn?: string;
  /** In place of "Continue". */
  onward?: string;
}

function endingsFor(stage: Stage, { dismissible, leadsOn, onward }: Staging): Option[] {
  const underWay = stage.underWay && !leadsOn;
  return [
    { value: 'continue', label: leadsOn ?? onward ?? 'Continue' },
    ...(underWay && stage.moving ? [{ value: 'camp', label: 'Camp here' }] : []),
    ...(underWay ? [{ value: 'orders', label: 'Change orders' }] : []),
    ...(dismissible ? [{ value: 'dismiss', label: 'Dismiss' }] : []),
  ];
}

function* callForSaves(stage: Stage, id: string, call: SaveCall): Procedure<Fact[]> {
  const attempts: Attempt[] = [];
  const save = stage.saves.kinds.find(({ value }) => value === call.save);
  if (!save) return [];
  for (const character of people(stage.turn.party))
    if (call.characters.includes(character.id))
      attempts.push(yield* stage.saveBy(character, save, call.dc, `${id}/${call.save}/${character.id}`));
  return (yield* makeChecks(attempts)).map((result) => resultFact(result));
}

function spendRows({ journey }: Pick<Turn, 'journey'>, { once, rests }: Scene): void {
  Object.assign(journey, withSpent(journey, once), withResting(journey, rests));
}

/** Stops for the GM, and carries out the ending that they choose. Roles, and every die already thrown, stand. */
export function* stageScene<T extends Types, Save extends string>(
  stage: Stage<T, Save>,
  text: SceneText,
  staging: Staging = {},
): Procedure<Outcome> {
  let scene: Scene = { ...text, endings: endingsFor(stage, staging) };
  if (!staging.leadsOn) scene = { ...scene, exits: yield* stage.exits(), saves: stage.saves };
  yield* openScene(scene);
  for (let round = 0; ; round++) {
    const id = `${scene.id}/${round}`;
    const answer = yield* ask({ kind: 'scene', id, scene });
    if ('saves' in answer) {
      scene = {
        ...scene,
        facts: [...scene.facts, ...(yield* callForSaves(stage, `${id}/${scene.about ?? ''}`, answer.saves))],
      };
      continue;
    }
    if ('flee' in answer) {
      // An overruled die can move the scene to a hex that lacks the exit once chosen.
      if (!scene.exits?.includes(answer.flee)) continue;
      spendRows(stage.turn, scene);
      stage.flee(answer.flee);
      stage.halt();
      yield tell('fled', { direction: answer.flee, pointy: stage.turn.pointy });
      yield* enterHex(
        stage.turn,
        (met, how) => stageScene({ ...stage, underWay: false }, met, how),
        'In flight',
      );
      return 'fled';
    }
    if (answer.ending === 'dismiss') {
      yield tell('dismissed', scene);
      return 'dismissed';
    }
    spendRows(stage.turn, scene);
    if (answer.ending === 'camp') {
      stage.halt();
      yield tell('campedEarly');
    }
    if (answer.ending === 'orders') stage.reorder(yield* askOrders(stage.turn, `${id}/orders`));
    return 'played';
  }
}

/** `text` is what `findWay` told the party. */
export function wayFoundScene({ journey }: Turn, id: string, when: string, text: string): SceneText {
  const title = 'The way is found';
  const meeting = { name: title, text, who: 'nobody', dark: false } as const;
  return { id, about: hexToKey(journey.position), title, when, text, facts: [], meeting };
}
