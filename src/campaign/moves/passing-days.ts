import { edited } from '../../engine/state/edits';
import { narrationOf } from '../../engine/text/happenings';
import { tell } from '../../engine/text/sentences';
import { STAYING } from '../../engine/travel/orders';
import { knowsItIsLost } from '../../engine/travel/whereabouts';
import { ruleSetOf } from '../../rules';
import { drawnAt } from '../../world/chart';
import { joinedChartUndo } from '../../world/chart-undo';
import { isOutcome } from '../outcomes';
import { amended, type FinishedTurn, type GmRecord } from '../record/record';
import { replayTurn } from '../replay';
import { isStepIn } from '../step-ins';
import { draftOrders, makeCamp, type Move } from './play';
import { playDays } from './travel-on';
import { refuseUnderWay } from './under-way';

/** The last finished turn joins the days passed before it, if there are any, and all are told in one line. */
function folded(record: GmRecord, isFirst: boolean): GmRecord {
  const { finished } = record.history;
  const [first, last] = [finished.at(isFirst ? -1 : -2), finished.at(-1)] as [FinishedTurn, FinishedTurn];
  const { day, supplies, believed } = record.turn.start;
  const { food } = ruleSetOf(record.rules).provisions;
  const left = supplies[food] ?? 0;
  const line = tell('passed', {
    days: day - first.start.day,
    where: knowsItIsLost({ journey: record.turn.start })
      ? undefined
      : drawnAt(record.party.chart, believed)?.sites[0]?.name,
    eaten: (edited(first.start, first.afterDawn ?? []).supplies[food] ?? 0) - left,
    left,
  });
  const passed: FinishedTurn = {
    ...first,
    name: null,
    shares: undefined,
    // What the GM added on the first morning stays.
    events: [...first.events.filter((event) => isStepIn(event) || isOutcome(event)), narrationOf(line)],
    chartUndo: joinedChartUndo(first.chartUndo, last.chartUndo),
  };
  return amended(record, { history: { finished: [...finished.slice(0, isFirst ? -1 : -2), passed] } });
}

/**
 * Plays days of staying put: time, healing, disease and the rivals all run. Weather does not stop it; a scene does, and so
 * does whatever else matters. The party keeps the orders that it had, and Undo goes back to the morning before.
 */
export function passDays(days: number): Move {
  return (game, random) => {
    const { turn, party } = game.record;
    refuseUnderWay(game.record);
    const staying = replayTurn(draftOrders({ values: STAYING })(game, random), random);
    const camp: Move = (atCamp) => {
      const record = folded(makeCamp(atCamp, random), atCamp.record.turn.id === turn.id);
      return amended(record, { history: { previousTurn: { ...turn, following: null } } });
    };
    const { record } = playDays(staying, random, {
      days,
      camp,
      stops: ({ matters, topic }) => !!matters && topic !== 'weather',
    });
    return amended(record, { party: { orders: party.orders } });
  };
}
