import { selection } from 'd3-selection';

// What the build gives d3-zoom in place of d3-transition and d3-interpolate. The map animates itself, so there is never
// a transition to stop.

export function interrupt<Selection>(this: Selection): Selection {
  return this;
}
Object.assign(selection.prototype as object, { interrupt });

export const interpolateZoom = undefined;
