import { throwDice } from '../dice/dice';
import { couldShow, cutDown, isShort, toppedUp } from '../dice/pool';
import { refuseValue } from '../engine/contract/fields';
import { lookUp } from '../engine/runner/lookup';
import {
  anchorOf,
  type Answer,
  AT_CAMP,
  type DiceRequest,
  type DrawRequest,
  isStop,
  type Lookup,
  questionOf,
  type Request,
} from '../engine/runner/requests';
import { anchorsIn, run, type Run } from '../engine/runner/run';
import { type Hex, hexToKey, keyToHex, neighboursOf } from '../hex/hex';
import { almanac } from '../content/weather/almanac';
import { ruleSetOf } from '../rules';
import { rumouredHexes } from './record/notes';
import type { Sighting } from '../world/chart';
import { drawRested } from '../world/resting';
import { type DrawnRow, tablesLeft } from '../world/tables';
import { type GmRecord, offerKeys, type OpenTurn, type Random, termsOf, withTurn } from './record/record';
import { wishOf } from './record/wish';
import { rowsTaken } from './spent-rows';
import { morningChart } from './step-ins';
import type { TimedEdit } from '../engine/state/edits';

/** A campaign with its open turn played as far as it will go. */
export interface Game {
  record: GmRecord;
  run: Run;
  /** The hexes whose terrain the GM must give before the turn can go on. */
  unpainted: Hex[];
}

/** Those next to the party, or in sight of any step so far. What can be seen only from afar is left blank. */
function unpaintedInSight(
  { world, turn }: GmRecord,
  sightings: readonly Sighting[],
  also: Hex[] = [],
): Hex[] {
  const stands = [
    turn.start.position,
    ...sightings.flatMap((sighting) => (sighting.lesson === 'seen' && sighting.radius ? sighting.hex : [])),
  ];
  const near = [...stands, ...also, ...stands.flatMap(neighboursOf)];
  return [...new Set(near.map(hexToKey))].filter((key) => world.lands[key]?.unpainted).map(keyToHex);
}

function isThrownUnasked({ party, table }: GmRecord, { roller }: DiceRequest): boolean {
  const member = party.members.find(({ id }) => id === roller);
  return !member || member.presence !== 'present' || (member.holder === null && table.rollForPhoneless);
}

/** An overruled turn has caught up once it waits for the GM again, or has got back to where it was. */
function isStillRewound({ rewound }: OpenTurn, { open, answered }: Run): boolean {
  const met = [...answered.map(({ request }) => request), ...open];
  return (
    open.length > 0 &&
    !open.some(isStop) &&
    !met.some((request) => anchorOf(request) === rewound?.anchors.at(-1))
  );
}

/** Where an overruled die has taken away the request at which an edit was made, it moves to the one that now follows. */
function reanchored({ edits, rewound }: OpenTurn, result: Run): TimedEdit[] {
  const [before, now] = [rewound?.anchors ?? [], anchorsIn(result)];
  const moved = edits.map((timed) => {
    const index = before.indexOf(timed.at);
    if (
      index < 0 ||
      timed.at === AT_CAMP ||
      now.includes(timed.at) ||
      result.open.some((each) => anchorOf(each) === timed.at)
    )
      return timed;
    const next = before.slice(index).find((anchor) => now.includes(anchor));
    const last = before.slice(0, index).findLast((anchor) => now.includes(anchor)) ?? '';
    const at = next ?? (result.open.length === 0 ? now[now.indexOf(last) + 1] : undefined);
    return at ? { ...timed, at } : timed;
  });
  return moved.some((timed, index) => timed !== edits[index]) ? moved : edits;
}

/**
 * Replays the open turn from its log, and logs whatever the GM's device can answer by itself. With no `random` it is a
 * rehearsal, which stops at the first die or draw that is not in the log, and passes over scenes.
 */
export function replayTurn(record: GmRecord, random: Random | null): Game {
  const { turn } = record;
  const [answers, offered, asked] = [{ ...turn.answers }, { ...turn.offered }, [...turn.asked]];
  // Only those still in use are kept, so a look that was undone sees the world afresh.
  const lookups: Record<string, Answer> = {};

  function look(request: Lookup, question: string): Answer | undefined {
    if (question in lookups) return lookups[question];
    if (question in turn.lookups) return (lookups[question] = turn.lookups[question] as Answer);
    const unpainted =
      request.kind === 'look'
        ? unpaintedInSight(record, [], [request.hex])
        : unpaintedInSight(record, request.kind === 'rivals' ? [] : request.sightings);
    if (unpainted.length > 0) return undefined;
    const rumoured = rumouredHexes(record.history.notes);
    return (lookups[question] = lookUp(
      { world: record.world, chart: morningChart(record), rumoured },
      request,
    ));
  }

  /** What the roller's phone threw for this die: null if the GM's device is to throw, undefined if nothing. */
  function offerFor(request: DiceRequest, roller: string, question: string): number[] | null | undefined {
    if (!asked.includes(question) || turn.voided.includes(asked.lastIndexOf(question))) asked.push(question);
    for (const key of offerKeys(asked, { ...request, roller })) {
      const faces = offered[key];
      if (faces === undefined) continue;
      if (faces === null || request.secret) return null;
      if (couldShow(request.dice, faces)) return faces;
      delete offered[key];
    }
    return undefined;
  }

  function roll(request: DiceRequest, question: string): number[] | undefined {
    const { dice, roller } = request;
    const offer = roller ? offerFor(request, roller, question) : undefined;
    let faces = (answers[question] as number[] | undefined) ?? offer;
    if (faces === undefined && !isThrownUnasked(record, request)) return undefined;
    if (!faces || isShort(dice, faces)) {
      if (!random) return undefined;
      faces = faces ? toppedUp(dice, faces, random.chance) : throwDice(dice, random.chance);
    }
    answers[question] = faces;
    return cutDown(dice, faces);
  }

  /** After an undo, a row in the log may have been spent earlier in the turn. It stands only if the GM chose it. */
  function isOvertaken({ once }: DrawnRow, question: string, soFar: Run): boolean {
    if (!once || turn.decisions.some(({ before }) => before.some((each) => each.question === question)))
      return false;
    const earlier = turn.stepIns.asides.filter(({ after }) => after <= soFar.events.length);
    return rowsTaken(soFar, earlier).includes(once);
  }

  function draw(request: DrawRequest, question: string, soFar: Run): DrawnRow | null | undefined {
    const logged = answers[question] as DrawnRow | null | undefined;
    if (logged === null || (logged && !isOvertaken(logged, question, soFar))) return logged;
    if (!random) return undefined;
    const tables = tablesLeft(record.world.tables, rowsTaken(soFar, turn.stepIns.asides));
    return (answers[question] = drawRested(tables, request, soFar.turn.journey, random.chance));
  }

  function answer(request: Request, soFar: Run): Answer | undefined {
    const question = questionOf(request);
    const logged = answers[question];
    switch (request.kind) {
      case 'look':
      case 'recall':
      case 'route':
      case 'rivals':
        return look(request, question);
      case 'dice':
        return roll(request, question);
      case 'draw':
        return draw(request, question, soFar);
      case 'choice': {
        const chosen = question in answers ? logged : wishOf(turn.wishes, request.id, request.wisher)?.inTime;
        return chosen === undefined || refuseValue(request.field, chosen) ? request.field.initial : chosen;
      }
      case 'verdict':
        return logged ?? request.passed;
      case 'orders':
        return logged;
      case 'scene':
        return logged ?? (random ? undefined : { ending: request.scene.endings[0]?.value ?? '' });
    }
  }

  const terms = turn.frozen ?? termsOf(record);
  const result = run(
    ruleSetOf(record.rules),
    { ...terms, journey: turn.start, edits: turn.edits, almanac },
    answer,
  );
  const edits = reanchored(turn, result);
  if (edits !== turn.edits) return replayTurn(withTurn(record, { answers, offered, asked, edits }), random);
  const rewound = turn.rewound && isStillRewound(turn, result) ? turn.rewound : null;
  const looks = result.open.flatMap((request) => (request.kind === 'look' ? request.hex : []));
  return {
    record: withTurn(record, {
      answers,
      offered,
      asked,
      rewound,
      lookups: rewound ? { ...turn.lookups, ...lookups } : lookups,
    }),
    run: result,
    unpainted: unpaintedInSight(record, result.turn.sightings, looks),
  };
}
