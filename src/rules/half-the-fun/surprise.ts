import { numeral, signed } from '../../dice/notation';
import { type Fact, type Procedure, throwDie, throwFaces } from '../../engine';
import { makeCheck, throwAmong, watchersOf } from '../../engine/mechanics';
import { deedInScene } from '../../engine/text/deeds';
import { bonusOf } from '../../engine/state/party';
import type { Foes } from '../../world/tables';
import { attemptAt } from './checks';
import { has } from './conditions';
import { foreseen } from './duties';
import { type Day, type Moment, paceOf, type Roll } from './today';

export interface Watch {
  watcher: Roll | null;
  /** Somebody is awake, and in no state to notice anything (p32). */
  oblivious?: boolean;
  fact: Fact;
}

/** `surprised` is null where the GM must say. */
type Surprise = [surprised: boolean | null, why: string];

/** Phones and the display show a die as it landed, before the others' help is known. */
function totalWords(day: Day, { attempt, character, total }: Roll): string {
  const [shown] = foreseen({ ...day, bard: undefined }, 'watch', day.start.drawn, [character]);
  const later = attempt.modifiers.filter(
    ({ label }) => !shown?.modifiers.some((each) => each.label === label),
  );
  if (attempt.unasked || later.length === 0) return numeral(total);
  const added = later.map(({ label, amount }) => `${label} ${signed(amount)}`);
  return `${numeral(total)} (${numeral(total - bonusOf(later))} as rolled, ${added.join(', ')})`;
}

function watchedBy(day: Day, label: string, watcher: Roll | null): Watch {
  return {
    watcher,
    fact: {
      label,
      value: watcher ? `${watcher.character.name}, Perception ${totalWords(day, watcher)}` : 'Nobody',
    },
  };
}

/** By day the Watch's one total serves (p40); in camp one PC is awake and rolls in secret (P35, p34, p42). */
export function* whoWatches(day: Day, { id, inCamp, dark, spot }: Moment): Procedure<Watch> {
  if (!inCamp) return watchedBy(day, 'On watch', day.watch);

  const occasion = { id: `${id}/awake`, label: 'Who is awake', rule: 'P35' };
  const awake = yield* throwAmong(occasion, watchersOf(day), ({ name }) => name);
  if (!awake) return watchedBy(day, 'Awake', null);
  if (has(day.journey.health[awake.id], 'nauseated'))
    return {
      watcher: null,
      oblivious: true,
      fact: { label: 'Awake', value: `${awake.name}, too nauseated to notice anything` },
    };
  const terms = { id: `${id}/watch`, shows: 'nothing', unasked: true } as const;
  const attempt = attemptAt(day, dark ? 'nightWatch' : 'campWatch', awake, spot, terms);
  return watchedBy(day, 'Awake', yield* makeCheck(attempt));
}

/** P16, p29, p42 */
function* partySurprised(id: string, { stealth }: Foes, { watcher, oblivious }: Watch): Procedure<Surprise> {
  if (oblivious) return [true, ''];
  if (stealth === undefined) return [null, ''];
  const read = (face: number): string => `${face + stealth} = die ${face}, Stealth ${signed(stealth)}`;
  const total =
    stealth + (yield* throwDie({ id: `${id}/stealth`, label: 'Their Stealth', rule: 'P16' }, 20, read));
  if (watcher && watcher.total >= total) return [false, `their Stealth of ${numeral(total)} is spotted`];
  return [watcher && true, `their Stealth is ${numeral(total)}`];
}

/** P11, P12, P21, p8, p42 */
function* foesSurprised(day: Day, { id, inCamp, hiding }: Moment, { perception }: Foes): Procedure<Surprise> {
  const target = hiding?.total ?? 10;
  const pace = inCamp ? null : paceOf(day);
  const paceAmount = pace ? day.numbers.paces[pace].foes : 0;
  const twice = !inCamp && !!hiding?.passed;
  const paceWords = paceAmount ? `, ${pace} pace ${signed(paceAmount)}` : '';
  if (perception === undefined)
    return [
      null,
      `their Perception against ${numeral(target)}${paceWords}${twice ? ', worse of two rolls' : ''}`,
    ];
  const totalOf = (faces: number[]): number => Math.min(...faces) + perception + paceAmount;
  const read = (faces: number[]): string =>
    `${numeral(totalOf(faces))} = ${twice ? 'worse ' : ''}die ${Math.min(...faces)}, Perception ${signed(perception)}${paceWords}`;
  const occasion = { id: `${id}/perception`, label: 'Their Perception', rule: 'P21' };
  const total = totalOf(yield* throwFaces(occasion, twice ? 2 : 1, 20, read));
  if (total >= target) return [false, `their Perception of ${numeral(total)} meets ${numeral(target)}`];
  return [
    true,
    `their Perception of ${numeral(total)} misses ${numeral(target)}${pace === 'slow' ? '. The party may hide or sneak' : ''}`,
  ];
}

function surpriseFact(label: string, [surprised, why]: Surprise): Fact {
  const answer = surprised === null ? 'Your call' : surprised ? 'Yes' : 'No';
  return { label, value: why ? `${answer}: ${why}` : answer };
}

export function* contestSurprise(day: Day, moment: Moment, foes: Foes, watch: Watch): Procedure<Fact[]> {
  const ours = yield* partySurprised(moment.id, foes, watch);
  const theirs = yield* foesSurprised(day, moment, foes);
  if (ours[0] === false && watch.watcher) yield* deedInScene('spotted', [watch.watcher.character]);
  if (theirs[0] && ours[0] === false && moment.hiding)
    yield* deedInScene('unseen', [moment.hiding.character]);
  const facts = [surpriseFact('Party surprised', ours), surpriseFact('Foes surprised', theirs)];
  return ours[0] && theirs[0]
    ? [...facts, { label: 'So', value: 'Neither side has noticed the other yet' }]
    : facts;
}
