import type { RuleSet } from '../engine/contract/rule-set';
import { halfTheFun } from './half-the-fun';
import { hitDice } from './hit-dice';
import { redHack } from './red-hack';

export const RULE_SETS: readonly RuleSet[] = [halfTheFun, redHack, hitDice];
