import { sameHex } from '../../hex/hex';
import type { Outcome } from '../mechanics/scenes';
import { look, type Procedure } from '../runner/procedure';
import type { Scene } from '../runner/requests';
import type { Turn } from '../state/turn';
import { keyScene, sightLandmarks } from './key-scenes';
import { locateRivals, meeting, tracks } from './rival-scenes';

// Every rule set calls these two, so that what the GM has put in the world comes up by itself.

/** The rule set's own way of playing a scene. */
export type PlayScene = (
  scene: Omit<Scene, 'endings' | 'exits' | 'saves'>,
  staging: { dismissible?: boolean },
) => Procedure<Outcome>;

const DAYS_END = 'At the day’s end';

/** Gives false if the party has fled the hex. */
function* staysFor({ journey }: Turn, scene: Procedure<unknown>): Procedure<boolean> {
  const { position } = journey;
  yield* scene;
  return sameHex(position, journey.position);
}

function* meetWhatIsHere(turn: Turn, play: PlayScene, when: string): Procedure {
  const { position } = turn.journey;
  const id = `hex-${turn.entered.push(position) - 1}`;
  const place = yield* look(position);
  if (!place) return;
  yield* sightLandmarks(turn, place);
  const keyed = yield* keyScene(turn, place, id);
  if (keyed && !(yield* staysFor(turn, play({ ...keyed, id, when }, {})))) return;
  for (const { rival } of yield* locateRivals(turn, id, false)) {
    const scene = (yield* meeting(turn, rival, id)) ?? (yield* tracks(turn, rival, id));
    if (scene && !(yield* staysFor(turn, play({ ...scene, when }, { dismissible: true })))) return;
  }
}

/** After any step. If that led into another hex, the party meets what is truly there, wherever it believes it is. */
export function* enterHex(turn: Turn, play: PlayScene, when = 'On the way'): Procedure {
  const { position } = turn.journey;
  if (!sameHex(position, turn.entered.at(-1) ?? position)) yield* meetWhatIsHere(turn, play, when);
  if (turn.additions) yield* turn.additions.afterStep(play, when === DAYS_END);
}

/** The party's travel is over for the day, and the rivals make theirs. */
export function* nightfall(turn: Turn, play: PlayScene): Procedure {
  yield* enterHex(turn, play, DAYS_END);
  for (const { rival } of yield* locateRivals(turn, 'dusk', true)) {
    const scene = yield* meeting(turn, rival, 'dusk');
    if (scene) yield* play({ ...scene, when: 'At dusk' }, { dismissible: true });
  }
  if (turn.additions) yield* turn.additions.atNightfall(play);
}
