import { createHash } from 'node:crypto';

/** The page with its policy widened to admit this one inline script, by its hash. */
export function admitting(html: string, script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return html.replace("script-src 'self'", `$& 'sha256-${hash}'`);
}
