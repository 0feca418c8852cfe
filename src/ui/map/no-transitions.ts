// What the build gives d3-zoom in place of d3-transition and d3-interpolate. The map animates itself, so it never starts one.

export function interrupt(): void {}

export const interpolateZoom = undefined;
