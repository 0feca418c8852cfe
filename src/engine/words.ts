const LIST = new Intl.ListFormat('en-GB');

/** "Ash, Birch and Cedar" */
export function listOf(words: readonly string[]): string {
  return LIST.format(words);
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
