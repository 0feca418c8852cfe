/** The rule sets in which the sample can be played. Apart from the rules, so that the first screen need not load them. */
export const SAMPLE_RULES = [
  { value: 'half-the-fun', label: 'Half the Fun', blurb: 'Pathfinder 1e: seven roles, and a d20 for each.' },
  { value: 'red-hack', label: 'Red Hack', blurb: 'One d20 and one d6 settle a whole day.' },
  { value: 'hit-dice', label: 'HitDice', blurb: 'Exploding dice, March Turns and a role for everyone.' },
] as const;

export type SampleRules = (typeof SAMPLE_RULES)[number]['value'];
