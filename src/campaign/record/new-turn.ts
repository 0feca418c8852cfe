import type { Journey } from '../../engine/state/journey';
import { type ChosenRules, ruleSetOf } from '../../rules';
import type { OpenTurn, Random } from './record';

export function openTurn(rules: ChosenRules, start: Journey, random: Random): OpenTurn {
  return {
    id: random.newId(),
    rulesVersion: ruleSetOf(rules).version,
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
    wishes: [],
    question: null,
    foreseen: [],
    rewound: null,
    following: null,
    told: {},
  };
}
