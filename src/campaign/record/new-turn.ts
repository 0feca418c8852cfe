import type { Journey } from '../../engine/state/journey';
import { ruleSetNamed } from '../../rules';
import type { OpenTurn, Random } from './record';

export function openTurn(rules: string, start: Journey, random: Random): OpenTurn {
  return {
    id: random.newId(),
    rulesVersion: ruleSetNamed(rules).version,
    start,
    frozen: null,
    answers: {},
    lookups: {},
    decisions: [],
    stepIns: { asides: [], reveals: [] },
    edits: [],
    asked: [],
    voided: [],
    offered: {},
    locked: [],
    suggestions: {},
    foreseen: [],
    rewound: null,
    following: null,
    told: {},
  };
}
