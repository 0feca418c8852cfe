import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import type { AsideWords } from '../../campaign/aside-dice';
import { awaited, phaseOf } from '../../campaign/progress';
import type { Scene } from '../../engine/runner/requests';
import { namesOf } from '../../engine/text/words';
import { type Hex, hexToKey } from '../../hex/hex';
import { type KnownHex, learntOf, unrevealed } from '../../world/chart';
import { keyLength } from '../../world/key';
import { groundName, hasTown, type Land, type Site } from '../../world/land';
import { regionAt } from '../../world/regions';
import { DialogButton } from '../controls/Dialog';
import { AskButton } from '../deciding/Asking';
import { HexKey } from '../key/HexKey';
import { later } from '../shell/lazy-component';
import { type Gm, useGm } from './gm';
import { hexLabel } from './gm-picture';
import { RevealButton } from './scene/Leads';
import './here.css';

// Where the party truly is, on the day's panel at every step.

const StepIn = later(() => import('./StepIn'), 'StepIn');

const hexOf = (gm: Gm): Hex => awaited(gm.game().run, 'scene')[0]?.scene.ahead ?? gm.turn().journey.position;
const landOf = (gm: Gm): Land | undefined => gm.record().world.lands[hexToKey(hexOf(gm))];

export function HereLine(): JSX.Element {
  const gm = useGm();
  const name = (): string | undefined =>
    landOf(gm)?.name || landOf(gm)?.sites.find(({ tier }) => tier === 'landmark')?.name;
  // The scene being written is held outside its dialog, so that closing that loses nothing.
  const [words, setWords] = createSignal<AsideWords>();
  function outline(): string {
    const [{ world }, land] = [gm.record(), landOf(gm)];
    const region = regionAt(world, hexOf(gm));
    const terrain = land && !land.unpainted && groundName(land);
    return [!world.numbering.gridMiles && hexLabel(gm, hexOf(gm)), terrain, region?.name]
      .filter(Boolean)
      .join(' · ');
  }
  return (
    <div class="spread here">
      <p aria-label="Where the party is" role="group">
        <strong>{name()}</strong> <small>{outline()}</small>
      </p>
      <AskButton />
      <DialogButton label="Step in" title="Step in">
        {(close) => <StepIn words={words()} onWords={setWords} onDone={close} />}
      </DialogButton>
    </div>
  );
}

/** In characters. A longer key starts folded above the orders and the rolls, which it would push off the screen. */
const SHORT_KEY = 120;

/** The key of the party's hex, less the sites that the open scene already shows. */
export function HereKey(props: { scene?: Scene }): JSX.Element {
  const gm = useGm();
  const sites = (): Site[] => landOf(gm)?.sites.filter(({ id }) => !props.scene?.sites?.includes(id)) ?? [];
  const learnt = (): KnownHex | undefined => learntOf(gm.chart(), hexOf(gm));
  const isInTheWay = createMemo(
    () => !props.scene && phaseOf(gm.game().run) !== 'camp' && keyLength({ sites: sites() }) > SHORT_KEY,
  );
  const mayStay = (): boolean =>
    !props.scene && !gm.record().turn.frozen && hasTown({ sites: sites(), learnt: learnt() });
  return (
    <Show when={sites().length > 0 && hexToKey(hexOf(gm))} keyed>
      <details class="fold here-key" open={!isInTheWay()}>
        <summary>Key: {namesOf(sites())}</summary>
        <div class="stack">
          <HexKey
            sites={sites()}
            unrevealed={unrevealed({ sites: sites() }, learnt())}
            actions={(site) => <RevealButton hex={hexOf(gm)} site={site} />}
          />
          <Show when={mayStay()}>
            <button onClick={() => gm.passDays(7)}>Pass a week here</button>
          </Show>
        </div>
      </details>
    </Show>
  );
}
