import { throwDice } from '../dice/dice';
import { refuseValue } from '../engine/fields';
import { lookUp } from '../engine/lookup';
import { type Answer, type DiceRequest, questionOf, type Request } from '../engine/requests';
import { run, type Run } from '../engine/run';
import { type Hex, hexToKey, keyToHex, neighboursOf } from '../hex/hex';
import { ruleSetNamed } from '../rules';
import type { Sighting } from '../world/chart';
import { drawEntry, entriesOf } from '../world/tables';
import { type GmRecord, type Luck, placeOf, termsOf, withTurn } from './record/record';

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

function isThrownUnasked(record: GmRecord, { roller }: DiceRequest): boolean {
  const member = record.party.members.find(({ id }) => id === roller);
  return (
    !member || member.presence !== 'present' || (member.holder === null && record.table.rollForPhoneless)
  );
}

/** Replays the open turn from its log, and logs whatever the GM's device can answer by itself. */
export function replayTurn(record: GmRecord, luck: Luck): Game {
  const { turn } = record;
  const ruleSet = ruleSetNamed(record.rules.id);
  const answers = { ...turn.answers };
  // Only those still in use are kept, so a look that was undone sees the world afresh.
  const lookups: Record<string, Answer> = {};
  const asked = [...turn.asked];

  function answer(request: Request): Answer | undefined {
    const question = questionOf(request);
    const logged = answers[question];
    switch (request.kind) {
      case 'look':
      case 'recall':
      case 'route':
        if (
          unpaintedInSight(
            record,
            'sightings' in request ? request.sightings : [],
            request.kind === 'look' ? [request.hex] : [],
          ).length > 0
        )
          return undefined;
        if (!(question in lookups)) {
          lookups[question] =
            question in turn.lookups
              ? (turn.lookups[question] as Answer)
              : lookUp({ world: record.world, chart: record.party.chart }, request);
        }
        return lookups[question];
      case 'dice':
        if (request.roller && placeOf({ asked, voided: turn.voided }, question) < 0) asked.push(question);
        if (logged || !isThrownUnasked(record, request)) return logged;
        return (answers[question] = throwDice(request.dice, luck.chance));
      case 'draw':
        return (answers[question] ??= drawEntry(entriesOf(record.world.tables, request.table), luck.chance));
      case 'choice':
        return logged === undefined || refuseValue(request.field, logged) ? request.field.initial : logged;
      case 'verdict':
        return logged ?? request.passed;
      case 'orders':
      case 'scene':
        return logged;
    }
  }

  const frozen = turn.frozen ?? termsOf(record);
  const result = run(ruleSet, { ...frozen, journey: turn.start, edits: turn.edits }, answer);
  const told = Object.fromEntries(
    Object.entries(turn.told).filter(([key]) =>
      result.events.some((event) => event.kind === 'scene' && event.key === key),
    ),
  );
  // After an undo, an edit stays at the step that the turn has gone back to.
  const edits = turn.edits.map((timed) => ({ ...timed, stop: Math.min(timed.stop, result.stop) }));
  const looks = result.open.flatMap((request) => (request.kind === 'look' ? request.hex : []));
  return {
    record: withTurn(record, { answers, lookups, asked, told, edits }),
    run: result,
    unpainted: unpaintedInSight(record, result.turn.sightings, looks),
  };
}
