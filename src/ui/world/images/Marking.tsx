import type { JSX } from 'solid-js';
import type { Point } from '../../../hex/layout';
import { type MapImage, pixelToPoint, pointToPixel } from '../../../world/map-image';
import { useGm } from '../../gm/gm';
import { MapCanvas } from '../../map/MapCanvas';
import { type Picture, pictureOf } from '../../map/picture';
import type { Cut } from './cut-image';

/** An image that has no grid yet, to tap points on. They are in its pixels. */
export function Marking(props: {
  cut: Cut;
  marks: { pixel?: Point; name?: string }[];
  onTap: (pixel: Point) => void;
}): JSX.Element {
  const gm = useGm();
  // It lies at a size that fits the view.
  const loose = (): MapImage => {
    const scale = Math.max(props.cut.width / 17, props.cut.height / 8);
    return {
      ...props.cut,
      scale: { x: scale, y: scale },
      origin: { x: props.cut.width / 2, y: props.cut.height / 2 },
    };
  };
  const picture = (): Picture => ({
    ...pictureOf({ image: loose(), backdrop: gm.backdrop }),
    crosses: props.marks.flatMap(({ pixel, name }) =>
      pixel ? { at: pixelToPoint(loose(), pixel), name } : [],
    ),
  });
  return (
    <div class="preview">
      <MapCanvas
        picture={picture()}
        selected={undefined}
        onSelect={() => undefined}
        onPoint={(point) => props.onTap(pointToPixel(loose(), point))}
        bare
      />
    </div>
  );
}
