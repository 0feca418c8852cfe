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

/**
 * Gives a filter for things that have all the words sought, whatever their case, accents or quotation marks. They are
 * searched again at each key, so each is made plain only once.
 */
export function searchAmong<Thing extends object>(
  textOf: (thing: Thing) => string,
): (sought: string) => (thing: Thing) => boolean {
  const plainTexts = new WeakMap<Thing, string>();
  return (sought) => {
    const words = plain(sought).split(/\s+/);
    return (thing) => {
      const searched = plainTexts.get(thing) ?? plain(textOf(thing));
      plainTexts.set(thing, searched);
      return words.every((word) => searched.includes(word));
    };
  };
}
