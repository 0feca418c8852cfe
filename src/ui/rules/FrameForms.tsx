import { Index, type JSX, Show } from 'solid-js';
import type { DayPart, Movement, RulesFile, WholeRules } from '../../rules/own/file';
import { LIMITS } from '../../rules/own/mistakes';
import { byName } from '../controls/options';
import { TextArea } from '../controls/TextArea';
import { AmountBlanks } from './Amounts';
import { Flag, Mistakes, NameBlank, NumberBlank, PickOrNone, Sentence, TextBlank, Tick } from './Blanks';
import type { Cursor } from './cursor';
import { newId, useEditing } from './editing';
import { SentenceList } from './SentenceList';

// The parts of a rules file of which there is only one.

export function AboutForm(props: { at: Cursor<RulesFile> }): JSX.Element {
  return (
    <>
      <Sentence>
        <span>These rules are called</span>
        <NameBlank label="Name" at={props.at.at('name')} />
      </Sentence>
      <Sentence>
        <span>In a line, they are for:</span>
        <TextBlank label="What they are for" at={props.at.at('blurb')} />
      </Sentence>
      <Show when={props.at.when((file) => file.kind === 'rules')}>
        {(file) => (
          <Sentence>
            <span>Unless the campaign says otherwise, a hex is</span>
            <NumberBlank label="Miles across a hex" at={file().at('hexMiles')} />
            <span>miles across.</span>
          </Sentence>
        )}
      </Show>
      <TextArea
        label="Credit"
        value={props.at.get().credit}
        onChange={(text) => props.at.at('credit').set(text)}
      />
      <Mistakes path={['credit']} />
      <small>If you share a changed preset, keep its credit: a licence may require it.</small>
    </>
  );
}

export function DayForm(props: { at: Cursor<DayPart[]> }): JSX.Element {
  return (
    <SentenceList
      at={props.at}
      noun="turn"
      add={props.at.get().length < LIMITS.turns && 'Add a turn'}
      least={1}
      ordered
      fresh={() => ({ id: newId(), name: 'Another turn' })}
    >
      {(turn, index) => (
        <>
          <span>{index + 1}.</span>
          <NameBlank label="Turn" at={turn.at('name')} />
          <Flag label="It is dark" at={turn.at('dark')} />
        </>
      )}
    </SentenceList>
  );
}

export function MovementForm(props: { at: Cursor<Movement> }): JSX.Element {
  return (
    <>
      <Sentence>
        <span>Movement is counted in</span>
        <NameBlank label="Counted in" at={props.at.at('unit')} />
      </Sentence>
      <Sentence>
        <span>A turn gives</span>
        <AmountBlanks label="A turn gives" at={props.at.at('budget')} />
      </Sentence>
      <Sentence>
        <span>A hex costs</span>
        <AmountBlanks label="A hex costs" at={props.at.at('cost')} />
      </Sentence>
      <Tick label="Ground made toward the next hex is kept" at={props.at.at('carries')} />
    </>
  );
}

export function PartyForm(props: { at: Cursor<WholeRules['party']> }): JSX.Element {
  const { file } = useEditing();
  return (
    <SentenceList
      at={props.at}
      noun="character"
      add="Add a character"
      fresh={() => ({ name: 'Traveller', stats: {} })}
    >
      {(character) => (
        <>
          <NameBlank label="Character" at={character.at('name')} />
          <PickOrNone
            label="Role"
            at={character.at('role')}
            options={byName(file.get().roles)}
            none="no role"
          />
          <div class="sentence">
            <Index each={file.get().stats}>
              {(stat) => (
                <div class="cell">
                  <small aria-hidden="true">{stat().name}</small>
                  <NumberBlank
                    label={`${character.get().name}: ${stat().name}`}
                    at={character.at('stats').at(stat().id) as Cursor<number | undefined>}
                    blank={String(stat().initial)}
                  />
                </div>
              )}
            </Index>
          </div>
        </>
      )}
    </SentenceList>
  );
}
