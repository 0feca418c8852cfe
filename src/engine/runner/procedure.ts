import { type Formula, formulaName, formulaTotal, splitOnDice } from '../../dice/notation';
import type { Hex } from '../../hex/hex';
import type { Check, Deed, Landing, SceneOpened, Throw, TurnEvent } from './events';
import type { Field, ValueOf } from '../contract/fields';
import { type Happening, narrationOf } from '../text/happenings';
import type { Answer, Answers, Place, Request, Scene } from './requests';
import { afterOne, countAloud, countsAlone } from '../text/agreement';

/** Dice that are not a check, with what they mean left unsaid until somebody will read it. */
interface Thrown extends Omit<Throw, 'result'> {
  read: (faces: number[]) => string;
}

type Occurrence = Happening | Thrown | Check | Deed | SceneOpened | Landing;

/** Puts it into words. A forecast never does. */
export function eventOf(occurrence: Occurrence): TurnEvent {
  if (occurrence.kind === 'happening') return narrationOf(occurrence);
  if (occurrence.kind !== 'throw') return occurrence;
  const { read, ...thrown } = occurrence;
  return { ...thrown, result: read(thrown.faces) };
}

/** Rules as a generator: it yields what happens and batches of independent requests, and is sent the answers. */
export type Procedure<Result = void> = Generator<Occurrence | Request[], Result, Answer[]>;

export function* askAll<R extends Request>(requests: R[]): Procedure<Answers[R['kind']][]> {
  return (yield requests) as Answers[R['kind']][];
}

export function* ask<R extends Request>(request: R): Procedure<Answers[R['kind']]> {
  return (yield [request])[0] as Answers[R['kind']];
}

export function* choose<const F extends Field>(
  field: F,
  chooser?: string,
  before?: string,
): Procedure<ValueOf<F>> {
  return (yield [{ kind: 'choice', id: field.id, field, chooser, before }])[0] as ValueOf<F>;
}

/** A character's choice that the rule set's `choicesAhead` has put to their phone. */
export function* chooseAsWished<const F extends Field>(field: F, wisher: string): Procedure<ValueOf<F>> {
  return (yield [{ kind: 'choice', id: field.id, field, wisher }])[0] as ValueOf<F>;
}

/** A yes or no that is the party's, and that phones cannot be asked ahead. */
export function* chooseTogether(
  field: Field & { type: 'switch' },
  party: 'at any time' | 'in the scene',
): Procedure<boolean> {
  return (yield [{ kind: 'choice', id: field.id, field, party }])[0] as boolean;
}

export function* look(hex: Hex): Procedure<Place | null> {
  return (yield [{ kind: 'look', id: 'look', hex }])[0] as Place | null;
}

export function sceneKey(scene: Scene): string {
  return `${scene.id}/${scene.about ?? ''}`;
}

export function* openScene(scene: Scene): Procedure {
  const { title, name, when, text } = scene;
  yield { kind: 'scene', key: sceneKey(scene), title, ...(name && { name }), when, text };
}

interface Occasion {
  id: string;
  label: string;
  rule: string;
  /** Unless this is set, the dice stay behind the GM's screen. */
  open?: boolean;
}

/** Throws dice on the GM's device and records what `read` makes of them. */
export function* throwFaces(
  { id, label, rule, open }: Occasion,
  count: number,
  sides: number,
  read: (faces: number[]) => string,
): Procedure<number[]> {
  const faces = (yield [{ kind: 'dice', id, label, dice: { count, sides } }])[0] as number[];
  yield { kind: 'throw', id, label, sides, faces, read, secret: !open, rule };
  return faces;
}

export function* throwDie(
  occasion: Occasion,
  sides: number,
  read: (face: number) => string = String,
): Procedure<number> {
  const [face = 1] = yield* throwFaces(occasion, 1, sides, ([thrown = 1]) => read(thrown));
  return face;
}

export function* throwFormula(occasion: Occasion, formula: Formula): Procedure<number> {
  const { added = [], ...first } = formula;
  const read = (faces: number[]): string => `${formulaName(first)} = ${formulaTotal(first, faces)}`;
  let total = formulaTotal(first, yield* throwFaces(occasion, first.count, first.sides, read));
  for (const dice of added) {
    const id = `${occasion.id}/d${dice.sides}`;
    total += yield* throwFormula({ ...occasion, id }, { ...dice, times: 1, plus: 0 });
  }
  return total;
}

/**
 * Replaces the dice in a text with what they roll; or, `keeping` them, puts that in front: "7 (2d6)". Damage dice stay
 * as typed, unless the rules are `dealing` that damage now. In a text for reading `aloud`, small counts are words;
 * `lead` is what will be read before it.
 */
export function* rollText(
  occasion: Occasion & { dealing?: true; aloud?: true; lead?: string },
  text: string,
  keeping = false,
): Procedure<{ text: string; totals: number[]; formulas: string[] }> {
  const rolled = { text: '', totals: [] as number[], formulas: [] as string[] };
  let isOne = false;
  const parts = splitOnDice(text, !occasion.dealing);
  for (const [index, part] of parts.entries()) {
    if (typeof part === 'string') {
      rolled.text += isOne ? afterOne(part) : part;
      continue;
    }
    const total = yield* throwFormula({ ...occasion, id: `${occasion.id}/${rolled.totals.length}` }, part);
    isOne = total === 1 && countsAlone(rolled.text);
    rolled.totals.push(total);
    rolled.formulas.push(formulaName(part));
    const after = parts[index + 1];
    if (occasion.aloud && typeof after === 'string')
      rolled.text += countAloud((occasion.lead ?? '') + rolled.text, total, after);
    else rolled.text += keeping ? `${total} (${formulaName(part)})` : total;
  }
  return rolled;
}

/** A scene that is only a question to the GM, with endings of its own. Gives the one chosen. */
export function* askForEnding(scene: Scene, usual = scene.endings[0]?.value): Procedure<string | undefined> {
  yield* openScene(scene);
  const answer = yield* ask({ kind: 'scene', id: scene.id, scene });
  return 'ending' in answer ? answer.ending : usual;
}
