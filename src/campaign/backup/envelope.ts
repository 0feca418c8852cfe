import * as v from 'valibot';
import { FORMAT } from '../record/format';
import { Refusal } from '../../engine/refusal';
import { checksumOf } from './checksum';

// The JSON text of a backup: the whole file up to format 2, and `campaign.json` in the ZIP since.

const HEADING = 'Hexfare backup';

export const NOT_A_BACKUP = 'This is not a Hexfare backup. Choose a file that Back up made.';
export const CUT_SHORT = 'This backup is cut short or damaged. Try another copy of it.';
/** Browsers cannot hold a much longer text. */
export const LARGEST_TEXT = 500_000_000;

// Not v.base64(), whose pattern overflows the stack on a text of some megabytes.
const Base64 = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)),
);

const ContentSchema = v.object({
  record: v.looseObject({}),
  document: Base64,
  /** Up to format 2: the map images' tiles themselves, by key. */
  tiles: v.optional(v.record(v.string(), Base64)),
  /** Of the tiles that lie beside this text in the ZIP, by key. */
  tileChecksums: v.optional(v.record(v.string(), v.string())),
});
export type Content = v.InferOutput<typeof ContentSchema>;

const Heading = v.looseObject({ file: v.literal(HEADING) });
const EnvelopeSchema = v.object({ format: v.number(), sha256: v.string(), content: ContentSchema });

export async function makeEnvelope(content: Omit<Content, 'record'> & { record: object }): Promise<string> {
  const sha256 = await checksumOf(JSON.stringify(content));
  return JSON.stringify({ file: HEADING, format: FORMAT, sha256, content });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(text.slice(0, 100).includes(HEADING) ? CUT_SHORT : NOT_A_BACKUP);
  }
}

export function faultIn(field: string, fault: string): Refusal {
  return new Refusal(`This backup cannot be restored: ${field} ${fault}.`);
}

/** `intact` is whether the content still has the checksum that it was written with. */
export async function parseEnvelope(text: string): Promise<{ content: Content; intact: boolean }> {
  const envelope = parseJson(text);
  if (!v.is(Heading, envelope)) throw new Refusal(NOT_A_BACKUP);
  if (typeof envelope.format === 'number' && envelope.format > FORMAT)
    throw new Refusal('This backup was made by a newer Hexfare. Update the app to restore it.');
  const { success, issues, output } = v.safeParse(EnvelopeSchema, envelope, { abortEarly: true });
  if (!success) {
    const [issue] = issues;
    throw faultIn(
      `${v.getDotPath(issue)}`,
      issue.input === undefined ? 'is missing' : 'is not what it should be',
    );
  }
  // Of the content as JSON writes it, so that a file saved again with other spacing or line ends still opens.
  const intact = output.sha256 === (await checksumOf(JSON.stringify(envelope.content)));
  return { content: output.content, intact };
}
