import { createSignal, Index, type JSX, Show } from 'solid-js';
import { addRival, extendRoute, putRivalDown, removeRival } from '../../campaign/moves/rivals';
import { liveRandom } from '../../campaign/random';
import { type Hex, hexToKey } from '../../hex/hex';
import { type Rival, roamingOf } from '../../world/rivals';
import { ForById } from '../controls/ForById';
import { Glyph } from '../controls/Glyph';
import { Plus } from '../controls/icons';
import { useGm } from '../gm/gm';
import { createGmPicture } from '../gm/gm-picture';
import { MapCanvas } from '../map/MapCanvas';
import { RIVAL_GLYPHS } from './rival-markers';
import { RivalForm } from './RivalForm';

export function RivalsPage(props: { header: JSX.Element }): JSX.Element {
  const gm = useGm();
  const picture = createGmPicture(
    gm,
    () => 1,
    () => false,
  );
  const rivals = (): Rival[] => gm.record().world.rivals;
  const [chosen, setChosen] = createSignal<string>();
  const rival = (): Rival | undefined => rivals().find(({ id }) => id === chosen());
  /** The next tap on the map puts down a new rival, or the chosen one. */
  const [placing, setPlacing] = createSignal(false);
  const standOf = (each: Rival): Hex => roamingOf(each, gm.turn().journey.rivals).hex;

  function choose(id: string | undefined, toPlace: boolean): void {
    setChosen(id);
    setPlacing(toPlace);
  }

  function tap(hex: Hex): void {
    const [id, each] = [chosen() ?? '', rival()];
    if (placing())
      gm.editWorld(each ? 'Move a rival' : 'Add a rival', (each ? putRivalDown : addRival)(id, hex));
    else if (each && each.plan !== 'hunt') gm.editWorld('Extend a route', extendRoute(id, hex));
    // A tap on blank paper is refused, and the next one must still count.
    if (gm.record().world.lands[hexToKey(hex)]) setPlacing(false);
  }

  function hint(): string {
    if (placing()) return 'Tap the map where it stands.';
    if (rival())
      return rival()?.plan === 'hunt'
        ? 'It makes for the party each dusk.'
        : 'Tap the map to carry its route on to there.';
    return 'Rivals, caravans and monsters move at dusk, and only you see them. Meeting one opens a scene, and so does crossing its tracks.';
  }

  return (
    <div class="journey">
      <MapCanvas
        picture={{ ...picture(), route: rival()?.plan === 'hunt' ? [] : (rival()?.route ?? []) }}
        selected={undefined}
        onSelect={() => undefined}
        onUse={([hex]) => hex && tap(hex)}
      />
      <section class="day" aria-label="Rivals">
        <header>{props.header}</header>
        <div class="panel-body">
          <div class="row" role="group" aria-label="Rival">
            <Index each={rivals()}>
              {(each) => (
                <button
                  class="tool"
                  aria-pressed={each().id === chosen()}
                  onClick={() => choose(each().id, false)}
                >
                  <Glyph name={RIVAL_GLYPHS[each().kind]} /> {each().name}
                </button>
              )}
            </Index>
            <button
              class="tool"
              aria-pressed={placing() && !rival()}
              onClick={() => choose(liveRandom.newId(), true)}
            >
              <Plus /> Add a rival
            </button>
          </div>
          <p class="muted" role="status">
            {hint()}
          </p>
          {/* By id, so that nothing typed for one lands on the next. */}
          <ForById each={rivals().filter(({ id }) => id === chosen())}>
            {(each) => (
              <>
                <div class="row">
                  <button class="tool" aria-pressed={placing()} onClick={() => setPlacing(!placing())}>
                    Put it elsewhere
                  </button>
                  <Show when={each().route.length > 1}>
                    <button
                      onClick={() => gm.editWorld('Clear a route', putRivalDown(each().id, standOf(each())))}
                    >
                      Clear its route
                    </button>
                  </Show>
                </div>
                <RivalForm rival={each()} />
                <button class="quiet" onClick={() => gm.editWorld('Remove a rival', removeRival(each().id))}>
                  Remove this rival
                </button>
              </>
            )}
          </ForById>
        </div>
      </section>
    </div>
  );
}
