import { type Dice, diceName, explodes, refuseFaces } from './dice';

/** Faces that come to so many Hits and Favors, for a player who has already counted them. */
function countedFaces(dice: Dice, hits: number, favors: number): { faces: number[] } | { refusal: string } {
  const plain = hits - favors;
  if (plain < 0 || plain > dice.count) {
    return {
      refusal: `Each Favor is also a Hit, and ${diceName(dice)} can add at most ${dice.count} more Hits.`,
    };
  }
  const some = (count: number, face: number): number[] => Array<number>(count).fill(face);
  return {
    faces: [...some(favors, dice.sides), ...some(plain, dice.sides - 1), ...some(dice.count - plain, 1)],
  };
}

/** Reads the faces of real dice as a person types them: "14", "3 5 1" or "3, 5, 1". */
export function parseFaces(dice: Dice, typed: string): { faces: number[] } | { refusal: string } {
  const tally = explodes(dice) && /^\s*(\d{1,2})\s*h[a-z]*[\s,]*(?:(\d{1,2})\s*f[a-z]*)?\s*$/i.exec(typed);
  if (tally) return countedFaces(dice, Number(tally[1]), Number(tally[2] ?? 0));
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const odd = words.find((word) => !/^-?\d+$/.test(word));
  if (odd !== undefined)
    return { refusal: `“${odd}” is not a whole number. Type the face that the die shows.` };
  const faces = words.map(Number);
  const refusal = refuseFaces(dice, faces);
  return refusal ? { refusal } : { faces };
}
