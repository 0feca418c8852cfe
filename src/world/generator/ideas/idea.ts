// Each place is written whole, so that its parts belong together. {name} is a person, and {place} is another site.

export type Country = 'wood' | 'high' | 'wet' | 'shore' | 'dry' | 'cold' | 'open' | 'river';

export interface Idea {
  /** Without this it suits any land. */
  country?: Country;
  /** One sentence, to read aloud. It may be told as a rumour, so it gives nothing away. */
  sight: string;
}

export interface SiteIdea extends Idea {
  name: string;
  occupant: string;
  secret: string;
  reward: string;
  lead?: string;
}

export interface TownIdea extends Idea {
  /** Follows their name. */
  person: string;
  trouble: string;
  news: string;
}
