import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

/** Roles, topics and buttons, from game-icons.net. */
const NAMES = [
  'compass',
  'spyglass',
  'berries-bowl',
  'lyre',
  'hood',
  'prayer',
  'quill-ink',
  'camping-tent',
  'flying-flag',
  'campfire',
  'boot-prints',
  'treasure-map',
  'sun',
  'meal',
  'crossed-swords',
  'heart-plus',
  'sparkles',
  'scroll-unfurled',
];

/** Terrain, sites and markers. They are a module apart, which a phone does not wait for. */
const TERRAIN_NAMES = [
  'grass',
  'wheat',
  'tumbleweed',
  'pine-tree',
  'forest',
  'beech',
  'peaks',
  'reed',
  'palm-tree',
  'cactus',
  'stone-pile',
  'snowflake-1',
  'seagull',
  'waves',
  'village',
  'castle',
  'stone-tower',
  'ancient-ruins',
  'cave-entrance',
  'dolmen',
  'wolf-head',
  'anchor',
  'old-wagon',
  'position-marker',
  // The weather.
  'heat-haze',
  'raining',
  'snowing',
  'windsock',
  'dust-cloud',
  'lightning-storm',
  'sun-cloud',
  // For the GM's own terrains.
  'volcano',
  'dead-wood',
  'mushrooms',
  'crystal-growth',
  'fire',
  'crossed-bones',
  'tombstone',
  'thorny-vine',
  'bamboo',
  'willow-tree',
  'iceberg',
  'fog',
  'tornado',
  'earth-crack',
  'oasis',
  'moon',
];

/** The set's own hills are a framed landscape, which does not read at the size of a hex. */
const HILLS =
  'M10 400Q160 20 320 400H280Q160 120 50 400ZM262 232Q380 60 502 360H464Q375 140 280 268ZM205 300l34 80h-22l-30-70ZM400 270l32 74h-22l-28-64Z';

/** The set's own clouds are too ornate to read at the size of a line. */
const CLOUD = 'M120 400a95 95 0 0 1-8-190a135 135 0 0 1 258-30a111 111 0 0 1 20 220Z';

const MODULES: Record<string, { names: string[]; drawn?: Record<string, string> }> = {
  'virtual:glyphs': { names: NAMES },
  'virtual:terrain-glyphs': { names: TERRAIN_NAMES, drawn: { hills: HILLS, cloud: CLOUD } },
};

/** Takes just the outlines we draw out of a set of thousands, at build time. */
export function glyphs(): Plugin {
  return {
    name: 'glyphs',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
    load(id) {
      const wanted = id.startsWith('\0virtual:') && MODULES[id.slice(1)];
      if (!wanted) return null;
      const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
        icons: Record<string, { body: string }>;
      };
      const outlines = wanted.names.map((name) => {
        const paths = [...(icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
        if (paths.length !== 1) throw new Error(`The glyph “${name}” is missing, or is not one outline.`);
        // A 512th of a glyph is finer than it is ever drawn, and the decimals are half of its weight.
        return [
          name,
          svgpath(paths[0]?.[1] ?? '')
            .abs()
            .round(0)
            .rel()
            .toString(),
        ];
      });
      return `export default ${JSON.stringify({ ...Object.fromEntries(outlines), ...wanted.drawn })};`;
    },
  };
}
