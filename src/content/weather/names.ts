import type { Season } from '../../world/calendar';
import type { Air, Clime, Severity } from '../../engine/contract/almanac';
import type { Landscape } from './climes';

/** Where and when a name is true. */
interface Range {
  climes?: Clime[];
  lands?: Landscape[];
  seasons?: Season[];
}

interface Kind {
  severity: Severity;
  air: Air;
  /** For those of its names that give none. */
  climes: Clime[];
  /** By ids that a journey remembers. Every kind needs one that is true in all its climes, on any land, in any season. */
  names: Record<string, [name: string, detail: string, range?: Range]>;
}

/** Foul weather is always hard to see in, because a rule set may say so. The kinds' ids are those that Red Hack draws. */
export const KINDS: Record<string, Kind> = {
  sun: {
    severity: 'fair',
    air: 'clear',
    climes: ['cold', 'mild', 'warm', 'tropical', 'arid'],
    names: {
      blue: ['a hard blue sky', 'without a cloud in it'],
      'mares-tails': ['thin sunshine', 'under long streaks of cloud'],
      'far-sight': ['clear air', 'in which tomorrow’s country looks an hour away'],
      'day-moon': ['a bright, still day', 'with the moon up until noon'],
      halo: ['a pale sun', 'with a ring round it', { climes: ['cold', 'mild', 'arid'] }],
      breeze: [
        'a warm breeze',
        'from the south, good for drying blankets',
        { climes: ['mild', 'warm', 'tropical'] },
      ],
      dew: ['a heavy dew', 'and a sun that has it off by mid-morning', { climes: ['mild', 'warm'] }],
      shadows: [
        'sun and wind',
        'that send cloud shadows racing over the grass',
        { climes: ['mild', 'warm'], lands: ['open', 'heights'] },
      ],
      larks: [
        'soft sunshine',
        'with larks up in it',
        { climes: ['mild', 'warm'], lands: ['open'], seasons: ['spring', 'summer'] },
      ],
      gossamer: ['low gold light', 'on threads of gossamer', { climes: ['mild'], seasons: ['autumn'] }],
      dapple: [
        'shafts of sun',
        'full of drifting insects',
        { climes: ['mild', 'warm', 'tropical'], lands: ['woods'] },
      ],
      resin: [
        'dry heat',
        'that draws the smell of resin from the trees',
        { climes: ['warm'], lands: ['woods'] },
      ],
      glitter: ['a fresh breeze', 'that sets the water glittering', { lands: ['water'] }],
      dragonflies: [
        'hazy sun',
        'and dragonflies over every pool',
        { climes: ['mild', 'warm', 'tropical'], lands: ['marsh'] },
      ],
      updraught: ['a bright wind', 'that hawks hang on without a wingbeat', { lands: ['heights'] }],
      'low-sun': ['a low white sun', 'with no warmth in it', { climes: ['cold'] }],
      'hot-wind': ['a hot wind', 'that cracks lips and dries bread to biscuit', { climes: ['arid'] }],
      'cold-dawn': ['a bitter dawn', 'and stones too hot to touch by noon', { climes: ['arid'] }],
      devils: ['a dead calm', 'but for dust devils walking far off', { climes: ['arid'] }],
      mirage: ['white sunlight', 'that lays false lakes along the horizon', { climes: ['arid'] }],
      hiss: ['a steady dry breeze', 'that keeps the grit hissing at ankle height', { climes: ['arid'] }],
      towers: [
        'fierce morning sun',
        'and white towers of cloud by afternoon',
        { climes: ['warm', 'tropical'] },
      ],
    },
  },
  muggy: {
    severity: 'fair',
    air: 'heat',
    climes: ['warm', 'tropical'],
    names: {
      close: ['close, sticky air', 'in which nothing dries'],
      mutter: ['a sultry hush', 'with thunder muttering a long way off'],
      flies: ['damp heat', 'that brings out every fly'],
      mould: ['a warm, wet haze', 'that furs leather green', { climes: ['tropical'] }],
      steam: [
        'steaming heat',
        'under leaves that drip without rain',
        { climes: ['tropical'], lands: ['woods'] },
      ],
      reek: ['thick, warm air', 'that smells of bad eggs', { lands: ['marsh'] }],
    },
  },
  overcast: {
    severity: 'fair',
    air: 'cloud',
    climes: ['cold', 'mild', 'warm', 'tropical'],
    names: {
      lid: ['flat grey cloud', 'and not a shadow all day'],
      mackerel: [
        'a mackerel sky',
        'that thickens towards evening',
        { climes: ['cold', 'mild', 'warm', 'tropical', 'arid'] },
      ],
      threat: ['dark clouds', 'that threaten all day and come to nothing'],
      veil: [
        'a high white haze',
        'with the sun a smear behind it',
        { climes: ['cold', 'mild', 'warm', 'tropical', 'arid'] },
      ],
      scud: ['ragged cloud', 'hurrying over from the west'],
      virga: ['trails of far-off rain', 'that dry before they land', { climes: ['arid'] }],
      tops: ['low cloud', 'sitting on the tops', { lands: ['heights'] }],
      leaves: [
        'grey gusts',
        'that bring the leaves down in armfuls',
        { climes: ['mild', 'cold'], lands: ['woods'], seasons: ['autumn'] },
      ],
      pewter: ['a leaden calm', 'that carries every sound across the water', { lands: ['water', 'marsh'] }],
      'snow-sky': ['a yellowish sky', 'that smells of snow', { climes: ['cold'] }],
    },
  },
  showers: {
    severity: 'fair',
    air: 'rain',
    climes: ['mild', 'warm', 'tropical'],
    names: {
      drizzle: ['a fine drizzle', 'that beads on wool', { climes: ['mild', 'warm'] }],
      rainbow: ['quick showers', 'with a rainbow behind each'],
      'fat-drops': ['a few fat drops', 'and the smell of wet earth'],
      noon: ['one short, warm soaking', 'at noon, and steam afterwards', { climes: ['warm', 'tropical'] }],
      patter: ['light rain', 'that patters overhead and hardly gets through', { lands: ['woods'] }],
      green: ['soft rain', 'that smells of new leaves', { climes: ['mild'], seasons: ['spring'] }],
      rings: ['a sprinkle', 'that draws rings on the water', { lands: ['water', 'marsh'] }],
    },
  },
  frost: {
    severity: 'fair',
    air: 'frost',
    climes: ['cold'],
    names: {
      hoar: ['hoar frost', 'on every strap and buckle'],
      ringing: [
        'a black frost',
        'and ground that rings like iron',
        { lands: ['open', 'heights', 'waste', 'woods'] },
      ],
      breath: ['a still cold', 'in which breath hangs and fingers ache'],
      'first-frost': ['a thin white frost', 'that lingers in the shade', { climes: ['cold', 'mild'] }],
      flakes: ['a few dry flakes', 'that never settle'],
      sparks: ['ice dust', 'glinting in clear air'],
      twigs: ['a sharp frost', 'that makes the trees crack like whips', { lands: ['woods'] }],
      'cat-ice': ['a raw chill', 'and thin ice at the water’s edge', { lands: ['water', 'marsh'] }],
    },
  },
  rain: {
    severity: 'foul',
    air: 'rain',
    climes: ['mild', 'warm', 'tropical'],
    names: {
      steady: ['steady rain', 'that finds every seam'],
      slant: ['slanting rain', 'that nobody can face for long'],
      curtains: ['grey curtains of rain', 'with hardly a gap between them'],
      'cold-rain': ['cold rain', 'just short of sleet', { climes: ['cold', 'mild'] }],
      'warm-rain': ['warm rain', 'too loud to talk over', { climes: ['tropical'] }],
      drip: ['heavy rain', 'that pours off the branches in ropes', { lands: ['woods'] }],
      squalls: ['black squalls', 'that whip the water white', { lands: ['water'] }],
      brim: ['sullen rain', 'that joins the pools together', { lands: ['marsh'] }],
    },
  },
  fog: {
    severity: 'foul',
    air: 'fog',
    climes: ['cold', 'mild', 'tropical'],
    names: {
      wool: [
        'thick fog',
        'in which voices come from the wrong side',
        { climes: ['cold', 'mild', 'warm', 'tropical'] },
      ],
      banks: [
        'drifting fog banks',
        'that open and shut like doors',
        { climes: ['cold', 'mild', 'warm', 'tropical'] },
      ],
      freezing: ['freezing fog', 'that whitens hair and eyelashes', { climes: ['cold'] }],
      'hill-fog': [
        'hill fog',
        'that makes a figure of every rock',
        { climes: ['cold', 'mild', 'warm'], lands: ['heights'] },
      ],
      fret: [
        'a clammy fog',
        'rolling in off the water',
        { climes: ['cold', 'mild', 'warm'], lands: ['water'] },
      ],
      'marsh-fog': [
        'yellow fog',
        'that tastes of peat',
        { climes: ['cold', 'mild', 'warm'], lands: ['marsh'] },
      ],
      trunks: [
        'a dripping fog',
        'that takes the trees away rank by rank',
        { climes: ['cold', 'mild', 'warm', 'tropical'], lands: ['woods'] },
      ],
    },
  },
  heat: {
    severity: 'foul',
    air: 'heat',
    climes: ['warm', 'tropical', 'arid'],
    names: {
      shimmer: ['a blistering heat', 'that sets everything swimming'],
      glare: ['a white glare', 'that hurts through closed eyelids'],
      brass: ['a brassy, burning haze', 'in which even the flies give up'],
      sweat: ['a smothering heat', 'that keeps eyes full of sweat'],
      oven: ['a scorching wind', 'like an opened oven', { climes: ['arid'] }],
    },
  },
  dust: {
    severity: 'foul',
    air: 'dust',
    climes: ['arid'],
    names: {
      grit: ['blowing grit', 'that gets into teeth, eyes and bread'],
      'red-dust': ['a pall of red dust', 'with the sun a coin behind it'],
      whirls: ['whirling dust', 'that comes from every side by turns'],
    },
  },
  sleet: {
    severity: 'foul',
    air: 'sleet',
    climes: ['cold', 'mild'],
    names: {
      sleet: ['wet sleet', 'that slides down every collar'],
      hail: ['bursts of hail', 'that sting like thrown gravel'],
      glaze: ['freezing rain', 'that glazes whatever it touches', { climes: ['cold'] }],
    },
  },
  wind: {
    severity: 'foul',
    air: 'wind',
    climes: ['cold', 'mild'],
    names: {
      east: ['a raw east wind', 'that makes eyes stream'],
      north: ['an icy northerly', 'that keeps hoods up and heads down'],
      spindrift: ['a cutting wind', 'full of ice needles', { climes: ['cold'] }],
      spray: ['a bitter wind', 'thick with spray', { lands: ['water'] }],
    },
  },
  snow: {
    severity: 'foul',
    air: 'snow',
    climes: ['cold'],
    names: {
      feathers: ['big, slow snowflakes', 'that fill a footprint in minutes'],
      powder: ['fine, dry snow', 'that drifts knee-deep'],
      'wet-snow': ['heavy, wet snow', 'that clings to everything'],
      boughs: ['thick snow', 'that slides off the boughs by the cartload', { lands: ['woods'] }],
    },
  },
  thunder: {
    severity: 'storm',
    air: 'thunder',
    climes: ['mild', 'warm', 'tropical'],
    names: {
      overhead: ['a thunderstorm', 'so close that flash and crack come together'],
      hailstones: ['thunder and hailstones', 'as big as walnuts'],
      'dry-lightning': ['dry lightning', 'stalking about under a brown sky', { climes: ['arid'] }],
      ridges: ['forked lightning', 'that strikes the high ground again and again', { lands: ['heights'] }],
      split: ['a crashing storm', 'that splits a tree within earshot', { lands: ['woods'] }],
    },
  },
  downpour: {
    severity: 'storm',
    air: 'rain',
    climes: ['mild', 'warm', 'tropical'],
    names: {
      cloudburst: ['a cloudburst', 'that makes a torrent of every hollow'],
      gale: ['a howling gale', 'with the rain flying level'],
      deluge: ['a day-long deluge', 'under a sky as dark as dusk'],
      limbs: ['a roaring rainstorm', 'that tears limbs from the trees', { lands: ['woods'] }],
    },
  },
  hurricane: {
    severity: 'storm',
    air: 'wind',
    climes: ['tropical'],
    names: {
      hurricane: ['a hurricane', 'that carries off whatever is not tied down'],
      eye: ['a screaming wind', 'that stops dead at noon, then comes back from the other side'],
    },
  },
  sandstorm: {
    severity: 'storm',
    air: 'dust',
    climes: ['arid'],
    names: {
      wall: ['a wall of sand', 'that turns noon to night'],
      scour: ['a sandstorm', 'that scours paint from shields'],
      sparking: ['a black dust storm', 'that draws sparks from metal'],
    },
  },
  blizzard: {
    severity: 'storm',
    air: 'snow',
    climes: ['cold'],
    names: {
      whiteout: ['a whiteout', 'with no telling ground from sky'],
      blizzard: ['a shrieking blizzard', 'that packs snow into every fold'],
      drifts: ['a snowstorm', 'that piles drifts higher than a horse'],
    },
  },
};
