declare module 'virtual:glyphs' {
  /** SVG outlines on a 512-unit square, by name. The list is in build/glyphs.ts. */
  const outlines: Record<string, string>;
  export default outlines;
}

declare module 'virtual:terrain-glyphs' {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module '*?worker-chunk' {
  const url: string;
  export default url;
}
