import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { liveRandom } from '../campaign/random';
import { generatedJourney } from '../content/opening';
import { SAMPLE_RULES } from '../content/rule-set-names';
import { rulesNamed } from '../content/outfits';
import { ownJourney } from '../content/sample';
import { type Field, fillIn, optionsOf, toggle, whole } from '../engine/contract/fields';
import { RULES_OWN_SCALE } from '../hex/scale';
import { ruleSetOf } from '../rules';
import type { Database } from '../storage/database';
import { MAP_CLIMATE_NAMES } from '../world/climate-names';
import { blankAtlas, generate, type Recipe, SIZES } from '../world/generator/generate';
import type { Values } from '../world/land';
import { startCampaign } from './gm/session';
import { BackHeader } from './shell/BackHeader';
import { Fields } from './controls/FieldControl';
import { RefreshCw } from './controls/icons';
import { NameInput } from './controls/NameInput';
import { RulesChoice } from './controls/RulesChoice';
import { ScaleFields } from './controls/ScaleFields';
import { useNotices } from './shell/notices';
import { AtlasPreview } from './world/AtlasPreview';

const MOST_SEED = 999_999;
const generated = ({ map }: Values): boolean => map === 'generated';
const recipeOf = ({ seed, size, climate }: Values): Recipe => ({ seed, size, climate }) as Recipe;

const FIELDS: Field[] = [
  {
    id: 'map',
    label: 'Map',
    type: 'select',
    initial: 'generated',
    options: optionsOf({ generated: 'Generated', blank: 'Blank, or my own' }),
  },
  {
    id: 'size',
    label: 'Size',
    type: 'select',
    initial: 'medium',
    options: Object.entries(SIZES).map(([value, size]) => ({ value, label: size.join('×') })),
  },
  {
    id: 'climate',
    label: 'Climate',
    type: 'select',
    initial: 'temperate',
    when: generated,
    options: optionsOf(MAP_CLIMATE_NAMES),
  },
  { ...whole('seed', 'Seed', 1, 1, MOST_SEED), when: generated },
  toggle('ready', 'Start with a ready party', true),
];

export function Start(props: { database: Database }): JSX.Element {
  const notices = useNotices();
  const [name, setName] = createSignal('A new campaign');
  const [rules, setRules] = createSignal<string>(SAMPLE_RULES[0].value);
  const [values, setValues] = createSignal(fillIn(FIELDS, { seed: liveRandom.chance(MOST_SEED) }));
  const change = (changes: Values): void => void setValues({ ...values(), ...changes });
  const [scale, setScale] = createSignal(RULES_OWN_SCALE);
  function usualMiles(): number {
    const ruleSet = ruleSetOf(rulesNamed(rules()));
    return ruleSet.milesPerHex(fillIn(ruleSet.settings));
  }
  // Memos, so that a field that does not shape the map does not generate it again.
  const isGenerated = createMemo(() => generated(values()));
  const recipe = createMemo(() => recipeOf(values()), undefined, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const atlas = createMemo(() => (isGenerated() ? generate(recipe()) : blankAtlas(recipe().size)));

  async function begin(): Promise<void> {
    const ready = values().ready === true;
    const scenario = isGenerated()
      ? generatedJourney(name(), rules(), recipe(), ready, scale())
      : ownJourney(name(), rules(), atlas(), ready);
    const id = await startCampaign(props.database, { ...scenario, scale: scale() });
    location.hash = `#/gm/${id}/${isGenerated() ? 'journey' : 'world'}`;
  }

  return (
    <main class="page">
      <BackHeader title="Start a campaign" />
      <div class="starting">
        <div class="stack">
          <NameInput label="Name" value={name()} onChange={setName} />
          <RulesChoice value={rules()} onChange={setRules} />
          <Fields class="beside" fields={FIELDS} values={values()} onChange={change} />
          <ScaleFields
            scale={scale()}
            usualMiles={usualMiles()}
            onChange={(changes) => setScale({ ...scale(), ...changes })}
          />
        </div>
        <div class="stack">
          <Show
            when={isGenerated()}
            fallback={
              <p class="empty">
                You will begin on the World page. Paint the map there, import one from Text Mapper or
                Worldographer, or lay an image of one under the grid.
              </p>
            }
          >
            <AtlasPreview atlas={atlas()} />
            <button onClick={() => change({ seed: liveRandom.chance(MOST_SEED) })}>
              <RefreshCw /> Another map
            </button>
          </Show>
        </div>
        <button class="primary large within-reach" onClick={() => notices.attempt(begin())}>
          Begin
        </button>
      </div>
    </main>
  );
}
