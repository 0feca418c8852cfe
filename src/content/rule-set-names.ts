/** The built-in rule sets. Apart from the rules, so that the first screen need not load them. */
export const SAMPLE_RULES = [
  { value: 'half-the-fun', label: 'Half the Fun', blurb: 'Pathfinder 1e: seven roles, and a d20 for each.' },
  { value: 'red-hack', label: 'Red Hack', blurb: 'One d20 and one d6 settle a whole day.' },
  { value: 'hit-dice', label: 'HitDice', blurb: 'Exploding dice, March Turns and a role for everyone.' },
] as const;

export type SampleRules = (typeof SAMPLE_RULES)[number]['value'];

/** The presets, which are rules files. A test holds these to the files' own names and lines. */
export const PRESET_RULES = [
  {
    value: 'fifth-edition',
    label: '5E compatible',
    blurb: 'Paces, forced marches, Exhaustion, and food and water by the day, for fifth-edition tables.',
  },
  {
    value: 'old-school',
    label: 'Old school',
    blurb: 'Miles by movement rate, chances in 6, surprise and reactions: the classic wilderness procedure.',
  },
  {
    value: 'watches',
    label: 'Three watches',
    blurb:
      'Three watches a day, a hazard die, pools of d6, and supplies that are dice: light on arithmetic, full of choices.',
  },
] as const;
