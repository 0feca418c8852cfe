/** Something that the GM or a player asked for and cannot have. Its message is for them. */
export class Refusal extends Error {}
