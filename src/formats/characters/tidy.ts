import { SIZES } from './stat-block';

const SIZE = SIZES.map((size) => size.charAt(0).toUpperCase() + size.slice(1)).join('|');
/** Where a line begins in print, for a paste that has lost its line breaks. */
const LINE_START = new RegExp(
  String.raw`(?<=[^\n])(?=Init:? ?[+-]?\d|XP \d|(?:Fem|M)ale [A-Za-z]|Languages |Skills:? [A-Z]|(?<![A-Z])(?:[LNC][GNE]|N) (?:${SIZE}) )|(?<=\bCR ?\d{1,2}(?:/\d|/MR \d{1,2})?)(?= ?[A-Z])`,
  'g',
);

/** Words that were run together where a line ended. */
const RUN_ON = /(?<=[\d)])(?=[A-Z][A-Za-z]|hp )|(?<=DEFENSE|OFFENSE|STATISTICS)(?=[A-Za-z]{2})/g;
const SCORES_ACROSS = /^(str dex con int wis cha)\n(?:[-: ]{1,200}\n)?(\d.{1,100})/gim;

/** The scores as a list, from a table that has the abilities for headings. */
function scoresListed(_: string, headings: string, row: string): string {
  const scores = row.match(/(?<![+\d-])\d+|—/g) ?? [];
  return headings
    .split(' ')
    .flatMap((ability, index) => (scores[index] ? `${ability} ${scores[index]}` : []))
    .join(', ');
}

/** Plain lines with single spaces: without a forum's or Markdown's marks, or the hyphens of a PDF. */
export function tidy(text: string): string {
  return (
    text
      .normalize('NFKC')
      .replace(
        /\u00ad\n?|[\u200b*`]|\[\/?(?:[biu]|size|color|url|spoiler|code|quote|list)(?:=[^[\]\n]{0,200})?\]/gi,
        '',
      )
      .replace(/\]\(http[^()\s]{0,300}\)/g, ']')
      .replace(/\[{1,2}([a-z][a-z ]{0,40})\]{1,2}/gi, '$1')
      .replace(/[−–‑]/g, '-')
      .replace(/(?:[^\S\n]|[|_])+/g, ' ')
      .replace(/^ ?(?:[#>•]{1,6} ?|- (?=\D))?| $/gm, '')
      .replace(/([a-z])-[ \n](?=[a-z])/g, '$1')
      .replace(SCORES_ACROSS, scoresListed)
      .replace(RUN_ON, ' ')
      .replace(LINE_START, '\n')
      .replace(/^Languages [A-Z][a-z]+(?:, [A-Z][a-z]+){0,20}(?= ?[^\n]{1,60} CR ?\d)/gm, '$&\n')
      .replace(/^ | $/gm, '')
      // A book gives a second set of numbers, without rage or spells, under the tactics.
      .replace(/Base Statistics(?:[^]{0,800}?(?=STATISTICS|\nStatistics)|.*)/g, '')
  );
}
