import { createMemo, type JSX } from 'solid-js';
import { type Hex, hexToKey, keyToHex } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import type { Atlas } from '../../world/world';
import { MapCanvas } from '../map/MapCanvas';
import { namedIn } from '../map/named-hexes';
import { type Landscape, type Picture, pictureOf } from '../map/picture';

const SMALL = 5000;

/** The whole of a map that is not yet the campaign's. */
export function AtlasPreview(props: {
  atlas: Atlas;
  party?: Hex;
  unit?: Landscape['unit'];
  under?: Pick<Landscape, 'image' | 'backdrop'>;
}): JSX.Element {
  const picture = createMemo((): Picture => {
    const { lands, numbering } = props.atlas;
    const fit = Object.keys(lands).map(keyToHex);
    return {
      ...pictureOf({
        ...props.under,
        pointy: numbering.pointy,
        gridMiles: numbering.gridMiles,
        unit: props.unit,
        small: fit.length <= SMALL,
        named: namedIn(lands),
        mapHexAt: (hex) => lands[hexToKey(hex)],
      }),
      markers: [{ hex: props.party ?? CENTRE, kind: 'party' }],
      fit,
    };
  });
  return (
    <div class="preview">
      <MapCanvas picture={picture()} selected={undefined} onSelect={() => undefined} bare />
    </div>
  );
}
