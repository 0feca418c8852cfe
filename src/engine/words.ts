/** Made when first needed, because it takes a slow phone a twentieth of a second. */
let list: Intl.ListFormat | undefined;

/** "Ash, Birch and Cedar" */
export function listOf(words: readonly string[]): string {
  return words.length < 2 ? (words[0] ?? '') : (list ??= new Intl.ListFormat('en-GB')).format(words);
}

export function namesOf(characters: readonly { name: string }[]): string {
  return listOf(characters.map(({ name }) => name));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
