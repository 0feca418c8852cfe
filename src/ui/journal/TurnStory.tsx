import { Index, type JSX } from 'solid-js';
import type { RuleSet } from '../../engine/contract/rule-set';
import { figuresIn, retell } from '../../engine/text/chronicle';
import { isIdle } from '../../engine/text/sharing';
import type { Page } from './chapters';
import { Fold } from './DayStory';
import { Narrative, RollRow, rollsIn } from './Lines';

/** The weather as it was reported, with what it did to the rolls. */
function withEffects(line: Page['lines'][number]): Page['lines'][number] {
  return line.kind === 'note' && line.gist?.as === 'weather'
    ? { ...line, gist: { ...line.gist, words: line.text } }
    : line;
}

/** The turn just finished. Its bookkeeping stays in view, because players copy it to their sheets. */
export function TurnStory(props: { page: Page; ruleSet: RuleSet }): JSX.Element {
  const bookkeeping = (): Page['lines'] =>
    figuresIn(props.page.lines).filter(({ topic, gist }) => topic !== 'weather' && gist?.as !== 'march');
  return (
    <section class="stack tight">
      <span class="eyebrow" hidden={!props.page.name}>
        {props.page.name}
      </span>
      <Narrative lines={retell({ ...props.page, lines: props.page.lines.map(withEffects) })} />
      <div class="figures">
        <Narrative lines={bookkeeping().filter((line) => !isIdle(line))} />
      </div>
      <Fold label="The rolls">
        <div class="figures">
          <Narrative lines={bookkeeping().filter(isIdle)} />
        </div>
        <Index each={rollsIn(props.page.lines)}>
          {(roll) => <RollRow roll={roll()} ruleSet={props.ruleSet} />}
        </Index>
      </Fold>
    </section>
  );
}
