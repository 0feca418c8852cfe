import { createSignal, For, type JSX } from 'solid-js';
import { withDiceRolled } from '../../../campaign/aside-dice';
import { unfoundSitesOf } from '../../../campaign/moves/telling-sites';
import { liveRandom } from '../../../campaign/random';
import { toggle } from '../../../engine/contract/fields';
import type { SceneOpened } from '../../../engine/runner/events';
import { FieldControl } from '../../controls/FieldControl';
import { useGm } from '../gm';
import { TellingForm } from './Telling';

/** The words for a scene that is told late. Each site that it kept back can be added to them, and revealed. */
export function LateTelling(props: {
  scene: SceneOpened;
  onTell: (text: string, sites: string[]) => void;
}): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- read once, so that the dice in the texts are rolled once
  const { key, text } = props.scene;
  const sites = unfoundSitesOf(useGm().record(), key).map(({ id, name, tier, description }) => {
    const aloud = withDiceRolled({ title: name, text: description, notes: '' }, liveRandom.chance).text;
    return { id, name, tier, words: `${name}. ${aloud}`.trim() };
  });
  // A scene with no text of its own is about a site, so one starts ticked. The GM must tick any other.
  const usual = sites.find(({ tier }) => tier !== 'secret') ?? sites[0];
  const [picked, setPicked] = createSignal(usual && !text ? [usual.id] : []);
  const words = (): string[] => sites.flatMap((site) => (picked().includes(site.id) ? site.words : []));
  return (
    <>
      <For each={sites}>
        {({ id, name }) => (
          <FieldControl
            field={toggle(id, `Reveal ${name}`, false, 'Its text is told, and it goes on the party’s map.')}
            value={picked().includes(id)}
            onChange={(on) => setPicked(on ? [...picked(), id] : picked().filter((each) => each !== id))}
          />
        )}
      </For>
      {/* Keyed, so that what is sent is always what the box shows. */}
      <For each={[[text, ...words()].filter(Boolean).join('\n\n')]}>
        {(offered) => <TellingForm text={offered} onTell={(typed) => props.onTell(typed, picked())} />}
      </For>
    </>
  );
}
