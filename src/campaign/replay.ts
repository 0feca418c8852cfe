import { throwDice } from '../dice/dice';
import { couldShow, cutDown, isShort, toppedUp } from '../dice/pool';
import { refuseValue } from '../engine/fields';
import { lookUp } from '../engine/lookup';
import {
  anchorOf,
  type Answer,
  type DiceRequest,
  isStop,
  type LookRequest,
  questionOf,
  type RecallRequest,
  type Request,
  type RouteRequest,
} from '../engine/requests';
import { run, type Run } from '../engine/run';
import { type Hex, hexToKey, keyToHex, neighboursOf } from '../hex/hex';
import { ruleSetNamed } from '../rules';
import type { Sighting } from '../world/chart';
import { drawEntry, entriesOf } from '../world/tables';
import { dieKey, type GmRecord, type Luck, type OpenTurn, termsOf, withTurn } from './record/record';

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
  return open.length > 0 && !open.some(isStop) && !met.some((request) => anchorOf(request) === rewound?.at);
}

/**
 * Replays the open turn from its log, and logs whatever the GM's device can answer by itself. With no `luck` it is a
 * rehearsal, which stops at the first die or draw that is not in the log, and passes over scenes.
 */
export function replayTurn(record: GmRecord, luck: Luck | null): Game {
  const { turn } = record;
  const [answers, offered, asked] = [{ ...turn.answers }, { ...turn.offered }, [...turn.asked]];
  // Only those still in use are kept, so a look that was undone sees the world afresh.
  const lookups: Record<string, Answer> = {};

  function look(request: LookRequest | RecallRequest | RouteRequest, question: string): Answer | undefined {
    if (question in lookups) return lookups[question];
    if (question in turn.lookups) return (lookups[question] = turn.lookups[question] as Answer);
    const unpainted =
      request.kind === 'look'
        ? unpaintedInSight(record, [], [request.hex])
        : unpaintedInSight(record, request.sightings);
    if (unpainted.length > 0) return undefined;
    return (lookups[question] = lookUp({ world: record.world, chart: record.party.chart }, request));
  }

  /** What the roller's phone threw for this die: null if the GM's device is to throw, undefined if nothing. */
  function offerFor(request: DiceRequest, roller: string, question: string): number[] | null | undefined {
    if (!asked.includes(question) || turn.voided.includes(asked.lastIndexOf(question))) asked.push(question);
    const place = asked.lastIndexOf(question);
    // A roll made ahead is good only for the first time of asking.
    for (const key of [...(asked.indexOf(question) === place ? [request.id] : []), place].map((name) =>
      dieKey(roller, name),
    )) {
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
      if (!luck) return undefined;
      faces = faces ? toppedUp(dice, faces, luck.chance) : throwDice(dice, luck.chance);
    }
    answers[question] = faces;
    return cutDown(dice, faces);
  }

  function answer(request: Request): Answer | undefined {
    const question = questionOf(request);
    const logged = answers[question];
    switch (request.kind) {
      case 'look':
      case 'recall':
      case 'route':
        return look(request, question);
      case 'dice':
        return roll(request, question);
      case 'draw':
        if (logged !== undefined || !luck) return logged;
        return (answers[question] = drawEntry(entriesOf(record.world.tables, request.table), luck.chance));
      case 'choice':
        return logged === undefined || refuseValue(request.field, logged) ? request.field.initial : logged;
      case 'verdict':
        return logged ?? request.passed;
      case 'orders':
        return logged;
      case 'scene':
        return logged ?? (luck ? undefined : { ending: request.scene.endings[0]?.value ?? '' });
    }
  }

  const terms = turn.frozen ?? termsOf(record);
  const result = run(
    ruleSetNamed(record.rules.id),
    { ...terms, journey: turn.start, edits: turn.edits },
    answer,
  );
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
