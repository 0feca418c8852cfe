import type { Journey } from '../../engine/journey';
import { ruleSetNamed } from '../../rules';
import type { Luck, OpenTurn } from './record';

export function openTurn(rules: string, start: Journey, luck: Luck): OpenTurn {
  return {
    id: luck.newId(),
    rulesVersion: ruleSetNamed(rules).version,
    start,
    frozen: null,
    answers: {},
    lookups: {},
    steps: [],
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
