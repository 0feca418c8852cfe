import { Refusal } from '../../engine/refusal';
import { type RulesFile, RULE_SETS } from '../../rules';
import { mistakesIn } from '../../rules/own/mistakes';
import { phaseOf } from '../progress';
import { amended, type GmRecord } from '../record/record';
import { canBeginNow, withFile } from '../record/refitting';
import type { Move } from './play';
import { switchRules } from './switching-rules';

/** The editor's work so far. It may have mistakes, and nothing is played by it. */
export function keepDraft(draft: RulesFile | null): Move {
  return ({ record }) => amended(record, { rules: { draft: draft ?? undefined } });
}

function undrafted(record: GmRecord): GmRecord {
  return amended(record, { rules: { draft: undefined } });
}

/** A campaign keeps its changed numbers apart from its house rules. */
function unpacked(record: GmRecord, file: RulesFile | null): [GmRecord, RulesFile | undefined] {
  if (file?.kind !== 'house-rules' || Object.keys(file.numbers).length === 0)
    return [record, file ?? undefined];
  return [amended(record, { rules: { numbers: file.numbers } }), { ...file, numbers: {} }];
}

/** Plays by this file from now, or from the end of the turn if that has begun. Null takes house rules away. */
export function putRulesInForce(given: RulesFile | null): Move {
  return (game, random) => {
    const [mistake] = given ? mistakesIn(given) : [];
    if (mistake) throw new Refusal(`${mistake.place}: ${mistake.text}`);
    const { id } = game.record.rules;
    if (!given && !RULE_SETS.some((each) => each.id === id))
      throw new Refusal(
        'These rules have no built-in rule set beneath them. Change the campaign’s rules instead.',
      );
    const isSwitch = !!given && given.id !== id;
    const [record, file] = unpacked(
      undrafted(
        isSwitch
          ? switchRules({ id: given.id, file: given })({ ...game, record: undrafted(game.record) }, random)
          : game.record,
      ),
      given,
    );
    return isSwitch || (phaseOf(game.run) === 'orders' && canBeginNow(record, file))
      ? withFile(record, file)
      : amended(record, { rules: { next: { file } } });
  };
}
