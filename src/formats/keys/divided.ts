/** The lines before the first that matches, and then each such line with those that follow it. */
export function divided(lines: string[], start: RegExp): string[][] {
  const parts: string[][] = [[]];
  for (const line of lines) {
    if (start.test(line)) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}
