import type { Scoring } from '../../dice/dice';
import type { Modifier } from '../state/party';
import type { Gist } from '../text/gists';

export type Topic = 'weather' | 'travel' | 'found' | 'food' | 'health' | 'scene';

/** A sentence of the turn's story. */
export interface Narration {
  kind: 'note';
  /** The kind of happening that it tells. Turns from before format 3 have only their text. */
  what?: string;
  topic: Topic;
  text: string;
  secret?: boolean;
  /** Travel on stops for it. */
  matters?: boolean;
  /** Of what was discovered. A phone fills its screen with it. */
  name?: string;
  gist?: Gist;
}

/** Dice that are not a check: the weather, a distance, a number of foes. */
export interface Throw {
  kind: 'throw';
  /** The id of the dice request. */
  id: string;
  label: string;
  sides: number;
  faces: number[];
  result: string;
  secret: boolean;
  rule: string;
}

export interface Check {
  kind: 'check';
  /** The id of the verdict request. */
  id: string;
  /** The id of the dice request. */
  dice: string;
  who: string;
  /** Their id. Older turns have only the name. */
  by?: string;
  label: string;
  sides: number;
  faces: number[];
  scoring?: Scoring;
  /** Where the GM's device added dice to those asked for: how many were asked for, and what the players see. */
  pool?: { count: number; seen: number[]; scoring?: Scoring };
  modifiers: Modifier[];
  /** The modifiers as the party reckons them, from where it believes it is. */
  reckoned: Modifier[];
  total: number;
  /** Null, like `passed`, for a total that is kept to be compared later. */
  dc: number | null;
  passed: boolean | null;
  overruled: boolean;
  /** The land waived it, on a die that fails in any land. Players are shown a failure, of which nothing comes. */
  seemsFailed?: true;
  /** How much the players learn. They never learn the DC. */
  shows: 'outcome' | 'total' | 'nothing';
  rule: string;
}

export interface SceneOpened {
  kind: 'scene';
  /** What a telling of this scene is filed under. */
  key: string;
  title: string;
  name?: string;
  when: string;
  text: string;
}

/** One die read against several columns at once. For the GM alone. */
export interface Landing {
  kind: 'landing';
  title: string;
  sides: number;
  face: number;
  columns: {
    label: string;
    passing: number[];
    /** The die for disadvantage, which must pass too. */
    second?: number;
    outcome: string;
    passed: boolean;
  }[];
}

/** Something that characters did, which their checks alone do not tell. It is put into words when the turn ends. */
export interface Deed {
  kind: 'deed';
  what: 'passedBy' | 'ledAround' | 'spotted' | 'unseen' | 'stoodReady';
  /** Their ids. */
  by: string[];
  /** It belongs to the next scene, and is a secret unless that is told. */
  ofScene?: true;
}

export type TurnEvent = Deed | Landing | Narration | Throw | Check | SceneOpened;
