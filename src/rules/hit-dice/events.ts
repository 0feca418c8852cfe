import { gather, provisionsIn } from '../../engine/larder';
import type { Character } from '../../engine/party';
import type { Fact } from '../../engine/requests';
import { count } from '../../engine/turn';
import { drawFrom, howMany } from '../../engine/scenes';
import { type Procedure, throwDie } from '../../engine/steps';
import { counted, namesOf } from '../../engine/words';
import { hasTown } from '../../world/land';
import { type Attempt, makeCheck, type Result } from './checks';
import { landDr } from './demands';
import { dutiesOf, helpFor, type Here, type March, playScene } from './today';

export interface Moment {
  id: string;
  when: string;
  dark: boolean;
  /** In camp: who stands guard this turn. */
  guards?: Character[];
}

function tableOf({ place, going, terrain }: Here): string | undefined {
  const path = going === 'upstream' || going === 'downstream' ? 'river' : going;
  return place.table === undefined || path !== place.terrain
    ? (place.otherTables?.[path] ?? place.otherTables?.[terrain] ?? place.table)
    : place.table;
}

function* checkAll(march: March, attempts: Attempt[], dr: number, id: string): Procedure<Result[]> {
  const results: Result[] = [];
  // In the journal such a check would show that there had been a threat.
  for (const attempt of attempts)
    results.push(
      yield* makeCheck(march, { id: attempt.unasked ? id : undefined, ...attempt, dr, shows: 'nothing' }),
    );
  return results;
}

/** H26, H28, H29, H35: how the party meets a threat. */
function* readiness(march: March, here: Here, { id, guards }: Moment): Procedure<Fact[]> {
  const dr = landDr(march, here);
  const unasked = (
    character: Character,
    label: string,
    group: string,
    rank: Attempt['rank'],
    rule: string,
  ): Attempt => ({
    group,
    label,
    rank,
    rule,
    character,
    terrain: here.terrain,
    unasked: true,
  });
  const ready = (results: Result[]): string =>
    namesOf(results.filter(({ passed }) => passed).map(({ character }) => character)) || 'Nobody';
  if (guards) {
    const results = yield* checkAll(
      march,
      guards.map((guard) => unasked(guard, 'Guard', 'defend', 'perception', 'H35')),
      dr,
      `${id}/guard`,
    );
    return [
      { label: 'On guard', value: namesOf(guards) || 'Nobody' },
      { label: 'In position', value: ready(results) },
    ];
  }
  const scouts = dutiesOf(march, here, 'scout');
  const cover = {
    ...unasked(march.leader, 'Scout ahead', 'scout', 'perception', 'H26'),
    help: helpFor(march, march.leader),
  };
  const scouting = yield* checkAll(march, scouts.length > 0 ? scouts : [cover], dr, `${id}/cover`);
  const sprung = scouting.filter(({ hits }) => hits === 0).map(({ character }) => character);
  const warning = scouting.some(({ passed }) => passed)
    ? `${ready(scouting)} gives warning`
    : sprung.length > 0
      ? `None: ${namesOf(sprung)} springs it`
      : 'None';
  return [
    { label: 'Warning', value: warning },
    { label: 'In position', value: ready(yield* checkAll(march, dutiesOf(march, here, 'defender'), dr, id)) },
  ];
}

/** H50. Gives whether a threat was played. */
export function* playEvent(march: March, here: Here, moment: Moment, cause: string): Procedure<boolean> {
  count(march, 'encounters');
  const drawn = yield* drawFrom(tableOf(here), { ...moment, rule: 'H50' });
  const { entry, text, notes, draws } = drawn;
  const rations = provisionsIn(drawn);
  const facts = [
    { label: 'Why', value: cause },
    ...howMany(drawn),
    ...(entry.foes ? yield* readiness(march, here, { ...moment, id: drawn.id }) : []),
    ...(rations > 0 ? [{ label: 'Effect', value: `The party gains ${counted(rations, 'ration')}.` }] : []),
  ];
  const outcome = yield* playScene(
    march,
    { id: moment.id, about: drawn.about, title: entry.name, when: moment.when, text, notes, facts, draws },
    { dismissible: true },
  );
  if (outcome === 'played') yield* gather(march, rations);
  return !!entry.foes && outcome !== 'dismissed';
}

/** At most one event a turn: on a d12 of 1, or 2 on a trail or in Ancient land, or when something has brought one. */
export function* checkForEvent(march: March, here: Here, moment: Moment): Procedure<boolean> {
  const { omen } = march;
  march.omen = null;
  if (here.place.danger === 0 || (march.inCamp && hasTown(here.place))) return false;
  const range = 1 + Number(here.going === 'trail') + Number(!!here.place.details.ancient);
  const face = yield* throwDie(
    { id: `${moment.id}/die`, label: `Event die: ${moment.when}`, rule: 'H50' },
    12,
    (thrown) => (thrown <= range ? 'an event' : 'nothing'),
  );
  return (!!omen || face <= range) && (yield* playEvent(march, here, moment, omen ?? 'The event die'));
}
