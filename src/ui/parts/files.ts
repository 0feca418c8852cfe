export function fileNameOf(title: string, ending: string): string {
  return `${title.replace(/[^\p{L}\d]+/gu, '-')}.${ending}`;
}

/** Through the share sheet, or else as a download. Gives false if the sheet was closed. */
export async function handOver(file: File): Promise<boolean> {
  if (navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((error: Error) => error);
    if (!refusal || refusal.name === 'AbortError') return !refusal;
  }
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
