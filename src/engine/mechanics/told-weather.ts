import type { Values } from '../../world/land';
import type { Severity } from '../contract/almanac';
import type { Turn } from '../state/turn';

// When a campaign changes its rules, the weather that the players were told that morning stands for the day. It is in the
// public memory, so that forecasts go by it too.

export interface ToldWeather {
  severity: Severity;
  /** The id of one of the almanac's kinds. */
  kind: string;
}

export function asTold(day: number, { severity, kind }: ToldWeather): Values {
  return { toldDay: day, toldSeverity: severity, toldKind: kind };
}

/** Rules that have weather take today's from this, if there is any, and roll none. */
export function weatherTold({ journey: { day, memory } }: Pick<Turn, 'journey'>): ToldWeather | undefined {
  const { toldDay, toldSeverity, toldKind } = memory.public;
  return toldDay === day ? { severity: toldSeverity as Severity, kind: String(toldKind) } : undefined;
}
