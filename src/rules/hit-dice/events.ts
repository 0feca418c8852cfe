import { count, counted, type Fact, type Modifier, namesOf, type Procedure, throwDie } from '../../engine';
import type { Drawn } from '../../engine/mechanics';
import {
  aided,
  drawFrom,
  entryScene,
  gather,
  howMany,
  passers,
  provisionFacts,
  provisionsIn,
} from '../../engine/mechanics';
import { deedInScene } from '../../engine/text/deeds';
import { isInTown } from '../../engine/travel';
import { diceIf, makeRolls, type Roll, type Rolled, type Task } from './checks';
import { ableHeroes } from './conditions';
import { DEFEND, SCOUT } from './duties';
import { type Hero, SUB_HEXES } from './fields';
import { playScene } from './scenes';
import { HEIGHTS } from './terrain';
import {
  dutiesOf,
  type Here,
  holders,
  landDr,
  type March,
  type Omen,
  orLeader,
  rollsFor,
  survey,
} from './today';

export interface Moment {
  id: string;
  when: string;
  dark: boolean;
  /** In camp: who stands guard this turn. */
  guards?: Hero[];
}

const GUARD: Task = { group: 'defend', label: 'Guard', rank: 'perception', rule: 'H35' };
const LOOK_OUT: Task = { group: 'scout', label: 'Look out', rank: 'perception', rule: 'H29' };

/** h37: the way that the party is on has its own table, and so has a stream that it follows or fords. */
function tableOf({ place, ground, going, terrain }: Here): string | undefined {
  const overland =
    going === ground.terrain && ground.paths.stream && place.otherTables?.stream ? 'stream' : going;
  const path = overland === 'upstream' || overland === 'downstream' ? 'river' : overland;
  return place.table === undefined || path !== place.terrain
    ? (place.otherTables?.[path] ?? place.otherTables?.[terrain] ?? place.table)
    : place.table;
}

/** H26, H28, H29, H35, h18, h35: how the party meets a threat. */
function* readiness(march: March, here: Here, { id, guards }: Moment, help: Modifier[]): Procedure<Fact[]> {
  const dr = landDr(march, here);
  // On a phone or in the journal, any of these checks would show that there had been a threat.
  function unseen(rolls: Roll[]): Procedure<Rolled[]> {
    const hidden = rolls.map((roll): Roll => ({ ...aided(roll, help), shows: 'nothing' }));
    return makeRolls(march, hidden);
  }
  const unasked = (heroes: Hero[], task: Task, name: string): Roll[] =>
    rollsFor(march, heroes, here, { ...task, id: `${id}/${name}`, dr, unasked: true });
  function dutyOrCover(role: string, task: Task, name: string): Roll[] {
    const duties = march.inCamp ? [] : dutiesOf(march, here, role);
    return duties.length > 0 ? duties : unasked(orLeader(march, holders(march, role)), task, name);
  }
  const names = (heroes: Hero[]): string => namesOf(heroes) || 'Nobody';

  if (guards) {
    const standing = ableHeroes(march).filter((hero) => guards.includes(hero));
    const watchers = orLeader(march, standing);
    const covering = standing.length === 0 && watchers.length > 0 ? ', covering as Leader' : '';
    const ready = passers(yield* unseen(unasked(watchers, GUARD, 'guard')));
    yield* deedInScene('stoodReady', ready);
    return [
      { label: 'On guard', value: names(watchers) + covering },
      { label: 'In position', value: names(ready) },
    ];
  }
  const scouting = yield* unseen(dutyOrCover('scout', SCOUT, 'cover'));
  const warners = passers(scouting);
  yield* deedInScene('spotted', warners);
  const sprung = scouting.flatMap(({ character, total }) => (total === 0 ? character : []));
  const missed = sprung.length > 0 ? `None: ${namesOf(sprung)} springs it` : 'None';
  const facts = [
    { label: 'Warning', value: warners.length > 0 ? `${namesOf(warners)} gives warning` : missed },
  ];
  // A Leader who has just missed it as Scout gets no second look.
  const lookouts = orLeader(march, holders(march, 'lookout')).filter(
    (hero) => !scouting.some(({ character }) => character === hero),
  );
  if (warners.length === 0 && lookouts.length > 0)
    facts.push({
      label: 'Sees it close by',
      value: names(passers(yield* unseen(unasked(lookouts, LOOK_OUT, 'lookout')))),
    });
  const defending = yield* unseen(dutyOrCover('defender', DEFEND, 'cover-defend'));
  yield* deedInScene('stoodReady', passers(defending));
  return [...facts, { label: 'In position', value: names(passers(defending)) }];
}

/** h31 */
function* drawFoes(table: string | undefined, { id, dark }: Moment): Procedure<Drawn> {
  const drawn = yield* drawFrom(table, { id, dark, rule: 'H50', withFoes: true });
  if (drawn.draws.length > 0) return drawn;
  const text = 'Something here means the party harm.';
  const notes = 'This land’s table has no foes: make some up.';
  const entry = { name: 'Foes', weight: 1, text, foes: {} };
  return { id, about: '', entry, dark, draws: [], text, notes, totals: [] };
}

function causeOf({ numbers }: March, omen: Omen | null): string {
  if (!omen) return 'The event die';
  if (omen.kind === 'badMiss') return `Travel failed by ${numbers.thresholds.badMiss.value} or more`;
  if (omen.kind === 'unopposed') return 'Nobody is able to keep clear of them';
  const what = {
    hunted: 'is the hunted',
    predator: 'meets a predator',
    trouble: 'runs into trouble',
    inhabitants: 'failed at Battle',
  };
  return `${omen.who.name} ${what[omen.kind]}`;
}

function helpIn(march: March, { terrain }: Here): Modifier[] {
  return diceIf(march.roped && !march.inCamp && HEIGHTS.includes(terrain), march, 'roped', 'Mountaineer');
}

/** For a house rule's encounter. `guards` are given if the party is in camp. */
export function* meetFoes(march: March, { id, dark }: Drawn, guards?: Hero[]): Procedure<Fact[]> {
  const here = yield* survey(march);
  return yield* readiness(march, here, { id, when: '', dark, guards }, helpIn(march, here));
}

/** H50 */
export function* playEvent(march: March, here: Here, moment: Moment, omen: Omen | null): Procedure {
  count(march, 'encounters');
  const needsFoes = !!omen && omen.kind !== 'badMiss' && omen.kind !== 'trouble';
  const table = tableOf(here);
  const drawn = yield* needsFoes ? drawFoes(table, moment) : drawFrom(table, { ...moment, rule: 'H50' });
  const { entry, draws } = drawn;
  const rations = provisionsIn(drawn);
  const help = helpIn(march, here);
  const facts = [
    { label: 'Why', value: causeOf(march, omen) },
    ...(needsFoes && draws.length > 0
      ? [{ label: 'Only foes', value: 'Any other entry is drawn again.' }]
      : []),
    ...howMany(drawn),
    ...(entry.foes ? yield* readiness(march, here, { ...moment, id: drawn.id }, help) : []),
    ...help.map(({ label, amount }) => ({
      label,
      value: `${counted(amount, 'die', 'dice')} more on every check`,
    })),
    ...provisionFacts(rations),
  ];
  const scene = { ...entryScene(drawn), id: moment.id, when: moment.when, facts };
  const outcome = yield* playScene(march, scene, { dismissible: true, help });
  if (outcome === 'played') yield* gather(march, rations);
  march.disturbed ||= !!entry.foes && outcome !== 'dismissed';
}

/** At most one event a turn: on a low d12, or when something has brought one. */
export function* checkForEvent(march: March, here: Here, moment: Moment): Procedure {
  const { omen } = march;
  march.omen = null;
  if (here.place.danger === 0 || (march.inCamp && isInTown(march, here.place, SUB_HEXES))) return;
  const { usual, trail, ancient } = march.numbers.events;
  const range =
    usual.faces + (here.going === 'trail' ? trail.faces : 0) + (here.details.ancient ? ancient.faces : 0);
  const occasion = { id: `${moment.id}/die`, label: `Event die: ${moment.when}`, rule: 'H50' };
  const face = yield* throwDie(occasion, 12, (thrown) => (thrown <= range ? 'an event' : 'nothing'));
  if (omen || face <= range) yield* playEvent(march, here, moment, omen);
}
