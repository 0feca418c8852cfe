import type { Journey } from '../engine/state/journey';
import type { Roles } from '../engine/state/party';
import type { Orders } from '../engine/runner/requests';
import type { Terms } from '../engine/state/turn';
import type { RulesFile } from '../rules';
import type { Chart } from '../world/chart';
import type { Wilderness } from '../world/world';

/** Where a forecast starts: this morning, as the GM knows it or as the party does. It is plain data. */
export interface ForecastInput extends Required<Omit<Terms, 'believedTerrain'>> {
  rules: string;
  file?: RulesFile;
  journey: Journey;
  /** The dice that opened the day, by id. */
  dawn: Record<string, number[]>;
  chart: Chart;
  /** Null for the party, who must guess it from their chart. */
  world: Wilderness | null;
}

/** One way of making a journey. */
export interface Plan {
  orders: Orders;
  roles: Roles;
  /** The party takes the rule set's `hurry` once a day. */
  hurry?: boolean;
}
