/** Keeps letters with their marks and joiners, without which many scripts are misspelt. */
export function fileNameOf(title: string, ending: string): string {
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Join_Control}]*/gu) ?? ['Hexfare'];
  return `${words.join('-')}.${ending}`;
}

export function canShare(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** Through the share sheet, which the user may close and the browser may refuse to open. */
export function share(file: File): Promise<'shared' | 'closed' | 'refused'> {
  return navigator.share({ files: [file] }).then(
    () => 'shared',
    (error: Error) => (error.name === 'AbortError' ? 'closed' : 'refused'),
  );
}

export function download(file: File): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Through the share sheet, or else as a download. Gives false if the sheet was closed. */
export async function handOver(file: File): Promise<boolean> {
  const outcome = canShare(file) ? await share(file) : 'refused';
  if (outcome === 'refused') download(file);
  return outcome !== 'closed';
}
