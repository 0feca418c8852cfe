/** Letters and marks that a keyboard spells another way, and that Unicode does not take apart. */
const PLAINER: Record<string, string> = {
  '’': "'",
  '‘': "'",
  ʼ: "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '−': '-',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAINER[letter] ?? letter)
    .replaceAll("'", '');
}

/** A test for texts that have all the words sought, whatever their case, accents or quotation marks. */
export function searchFor(sought: string): (text: string) => boolean {
  const words = plain(sought).split(/\s+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}
