import type { SceneOpened, TurnEvent } from '../../engine/runner/events';
import { sceneKey } from '../../engine/runner/procedure';
import type { Scene } from '../../engine/runner/requests';
import { type Hex, shift } from '../../hex/hex';
import type { Site } from '../../world/land';
import { type Decision, type GmRecord, type Telling, withTurn } from '../record/record';
import type { SceneOutcome } from '../record/step-ins';
import { withTelling } from '../record/tellings';
import type { Game } from '../replay';
import { openSceneOf } from '../step-ins';
import { writeSite } from './keying';
import { putNote } from './notes';
import { type Move, tellScene } from './play';
import { revealOf, stepIn } from './stepping-in';

// What the GM does with the open scene, whether the rules opened it or it is an aside. Each is one decision.

function withLastDecision(record: GmRecord, more: Partial<Decision>): GmRecord {
  const { decisions } = record.turn;
  return withTurn(record, { decisions: decisions.with(-1, { ...(decisions.at(-1) as Decision), ...more }) });
}

/** Whether the players' journal will lack a scene. It counts as told if the rules narrate the same words openly. */
export function isUntold(
  { key, text }: Pick<SceneOpened, 'key' | 'text'>,
  events: readonly TurnEvent[],
  told: Record<string, string>,
): boolean {
  return (
    !(key in told) && !events.some((event) => event.kind === 'note' && !event.secret && event.text === text)
  );
}

/** Whether ending the scene tells its text. Not if it is only a question to the GM, whose text could give away what they keep back. */
export function isToBeTold({ record, run }: Game, scene: Scene): boolean {
  const isQuestion = scene.endings.length > 0 && scene.endings[0]?.value !== 'continue';
  return (
    !isQuestion &&
    scene.text.trim() !== '' &&
    isUntold({ key: sceneKey(scene), text: scene.text }, run.events, record.turn.told)
  );
}

/** With these sites on the party's map, as part of the last decision. */
function withFinds(game: Game, finds: readonly string[]): GmRecord {
  const { stepIns } = game.record.turn;
  const reveals = finds.flatMap((id) => revealOf(game, id) ?? []);
  if (reveals.length === 0) return game.record;
  const record = withTurn(game.record, {
    stepIns: { ...stepIns, reveals: [...stepIns.reveals, ...reveals] },
  });
  return withLastDecision(record, { found: reveals.map(({ site }) => site) });
}

/** Tells the open scene as `end` ends it, unless it has been told, and reveals what it finds. One Undo takes back all. */
export function tellAnd(end: Move): Move {
  return (game, random) => {
    const [scene, ended] = [openSceneOf(game), end(game, random)];
    if (ended === game.record || !scene) return ended;
    const finding = (record: GmRecord): GmRecord => withFinds({ ...game, record }, scene.finds ?? []);
    if (!isToBeTold(game, scene)) return finding(ended);
    const told = end({ ...game, record: tellScene(scene.text)(game, random) }, random);
    return finding(withLastDecision(told, { telling: { key: sceneKey(scene) } }));
  };
}

/** Tells a scene that has been played, in this turn or a finished one. */
export function tellLate(telling: Telling, title: string, text: string): Move {
  return ({ record }) => {
    const told = withTelling(record, telling, text);
    return told === record ? record : withLastDecision(stepIn(told, `Tell ${title}`, {}), { telling });
  };
}

/** `key` names the scene, so that a late tap cannot land on the next one. */
function inScene(key: string, move: (scene: Scene) => Move): Move {
  return (game, random) => {
    const scene = openSceneOf(game);
    return scene && sceneKey(scene) === key ? move(scene)(game, random) : game.record;
  };
}

export function rerollMeeting(key: string): Move {
  return inScene(key, () => ({ record }) => {
    const { rerolls = {} } = record.turn.stepIns;
    return stepIn(record, 'Another mood', { rerolls: { ...rerolls, [key]: (rerolls[key] ?? 0) + 1 } });
  });
}

export function outcomeOf({ turn }: GmRecord, key: string): SceneOutcome {
  return turn.stepIns.outcomes?.[key] ?? { kinds: [], words: '' };
}

function withOutcome(record: GmRecord, key: string, label: string, changes: Partial<SceneOutcome>): GmRecord {
  const outcome = { ...outcomeOf(record, key), ...changes };
  return stepIn(record, label, { outcomes: { ...record.turn.stepIns.outcomes, [key]: outcome } });
}

export function noteOutcome(key: string, changes: (before: SceneOutcome) => Partial<SceneOutcome>): Move {
  return inScene(
    key,
    () =>
      ({ record }) =>
        withOutcome(record, key, 'Outcome', changes(outcomeOf(record, key))),
  );
}

/** Where the scene truly is, and where the party believes that to be. */
function hexesOf({ run }: Game, { ahead }: Scene): { hex: Hex; believed: Hex } {
  const { position, believed } = run.turn.journey;
  const hex = ahead ?? position;
  return { hex, believed: shift(hex, { q: believed.q - position.q, r: believed.r - position.r }) };
}

export interface Lair {
  name: string;
  inKey: boolean;
  onTheirMap: boolean;
}

/** The key's entry and the pin share an id, by which Undo takes them away. */
export function pinLair(key: string, { name, inKey, onTheirMap }: Lair): Move {
  return inScene(key, (scene) => (game, random) => {
    if (!inKey && !onTheirMap) return game.record;
    const [id, { hex, believed }] = [random.newId(), hexesOf(game, scene)];
    const notes = [`Met on day ${game.record.turn.start.day}: ${scene.title}.`, scene.notes];
    const site: Site = {
      id,
      name,
      kind: 'cave',
      tier: 'hidden',
      opens: 'first',
      description: '',
      notes: notes.filter(Boolean).join('\n\n'),
    };
    let record = inKey ? writeSite(hex, site)(game, random) : game.record;
    if (onTheirMap)
      record = putNote({ id, author: 'GM', title: name, text: name, hex: believed })(
        { ...game, record },
        random,
      );
    return withLastDecision(withOutcome(record, key, 'Pin a lair', { lair: id }), { lair: { id, hex } });
  });
}
