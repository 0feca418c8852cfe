import type { Journey } from '../../engine/state/journey';
import { type Rival, roamingOf } from '../../world/rivals';
import type { Marker } from '../map/picture';

export const RIVAL_GLYPHS: Record<Rival['kind'], string> = {
  rival: 'hood',
  caravan: 'old-wagon',
  monster: 'wolf-head',
};

export function rivalMarkers(rivals: readonly Rival[], journey: Pick<Journey, 'rivals'>): Marker[] {
  return rivals
    .filter(({ gone }) => !gone)
    .map((rival) => ({
      kind: 'rival',
      hex: roamingOf(rival, journey.rivals).hex,
      label: rival.name,
      glyph: RIVAL_GLYPHS[rival.kind],
    }));
}
