import { createMemo, Index, type JSX, Show } from 'solid-js';
import { revealSite } from '../../../campaign/moves/stepping-in';
import type { Note } from '../../../campaign/record/notes';
import type { Scene } from '../../../engine/runner/requests';
import { type Hex, hexToKey, sameHex } from '../../../hex/hex';
import { learntOf } from '../../../world/chart';
import { splitOnHexes } from '../../../world/hex-links';
import type { Site } from '../../../world/land';
import { Glyph } from '../../controls/Glyph';
import { undoableNotebook } from '../../world/rumours';
import { useGm } from '../gm';
import { hexLabel } from '../gm-picture';
import { JobsDone } from './JobsDone';

/** Puts a site on the party's map, with its text. It shows only while the party has yet to learn of the site. */
export function RevealButton(props: { hex: Hex; site: Site }): JSX.Element {
  const gm = useGm();
  const isKnown = (): boolean =>
    !!learntOf(gm.chart(), props.hex)?.sites.some(({ id }) => id === props.site.id);
  return (
    <Show when={!isKnown()}>
      <button onClick={() => gm.play(revealSite(props.site.id))}>
        <Glyph name="treasure-map" /> Reveal {props.site.name}
      </button>
    </Show>
  );
}

/** The rumour names the hex's landmark if it has one, and never what is hidden or secret. */
function RumourButton(props: { hex: Hex; sites: readonly Site[] }): JSX.Element {
  const gm = useGm();
  const notebook = undoableNotebook(gm);
  function pinned(): Note | undefined {
    const here = props.hex;
    return notebook
      .notes()
      .findLast(({ hex, device, secret }) => hex && sameHex(hex, here) && !device && !secret);
  }
  const landmark = (): Site | undefined => props.sites.find(({ tier }) => tier === 'landmark');
  const title = (): string => landmark()?.name ?? 'The rumoured place';
  const text = (): string => `${landmark()?.name ?? 'Something worth a look'} is said to lie here.`;
  return (
    <Show
      when={pinned()}
      fallback={
        <button onClick={() => notebook.add({ hex: props.hex, title: title(), text: text() })}>
          <Glyph name="position-marker" /> Pin a rumour at {hexLabel(gm, props.hex)}
        </button>
      }
    >
      {(note) => <button onClick={() => notebook.remove(note())}>Unpin “{note().text}”</button>}
    </Show>
  );
}

/** What a scene can give the party in one tap: its own sites, and whatever lies in the hexes that its text names. */
export function Leads(props: { scene: Scene }): JSX.Element {
  const gm = useGm();
  const sitesAt = (hex: Hex): Site[] => gm.record().world.lands[hexToKey(hex)]?.sites ?? [];
  const here = (): Hex => props.scene.ahead ?? gm.turn().journey.position;
  const named = createMemo(() => {
    const parts = splitOnHexes(`${props.scene.text}\n${props.scene.notes ?? ''}`, gm.record().world);
    const hexes = parts.flatMap((part) =>
      typeof part === 'string' || sameHex(part.hex, here()) ? [] : part.hex,
    );
    return [...new Map(hexes.map((hex) => [hexToKey(hex), hex])).values()];
  });
  return (
    <>
      <Index
        each={sitesAt(here()).filter(
          ({ id }) => props.scene.sites?.includes(id) && !props.scene.finds?.includes(id),
        )}
      >
        {(site) => <RevealButton hex={here()} site={site()} />}
      </Index>
      <JobsDone sites={[here(), ...named()].flatMap(sitesAt).map(({ id }) => id)} />
      <Index each={named()}>
        {(hex) => (
          <>
            <Index each={sitesAt(hex())}>{(site) => <RevealButton hex={hex()} site={site()} />}</Index>
            <RumourButton hex={hex()} sites={sitesAt(hex())} />
          </>
        )}
      </Index>
    </>
  );
}
