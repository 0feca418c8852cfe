import { createPrivateKey, X509Certificate } from 'node:crypto';
import { chmod, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generate } from 'selfsigned';

const DAY_MS = 86_400_000;
/** iOS refuses a certificate that lasts over 825 days. */
const LIFE_MS = 820 * DAY_MS;
/** So that it never runs out during a game. */
const RENEW_WITH_MS_LEFT = 7 * DAY_MS;

export interface Certificate {
  /** The private key and the certificate, in one text so that they are only ever replaced together. */
  pem: string;
  /** What was wrong with the one that this replaces. */
  replaced: string | null;
}

async function make(address: string): Promise<string> {
  // A phone's clock may be behind this computer's.
  const start = Date.now() - DAY_MS;
  const made = await generate([{ name: 'commonName', value: `Hexfare at ${address}` }], {
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    notBeforeDate: new Date(start),
    notAfterDate: new Date(start + LIFE_MS),
    extensions: [
      // A device that is told to trust it then trusts this one address, and no other site.
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: 7, ip: address },
          ...(address === '127.0.0.1' ? [{ type: 2, value: 'localhost' } as const] : []),
        ],
      },
    ],
  });
  return `${made.private.trim()}\n${made.cert.trim()}\n`;
}

function faultIn(pem: string, address: string): string | null {
  try {
    const certificate = new X509Certificate(pem);
    if (!certificate.checkPrivateKey(createPrivateKey(pem)) || !certificate.checkIP(address))
      return 'was damaged';
    if (Date.parse(certificate.validFrom) > Date.now()) return 'was dated in the future';
    return Date.parse(certificate.validTo) - Date.now() < RENEW_WITH_MS_LEFT ? 'had run its time' : null;
  } catch {
    return 'was damaged';
  }
}

/**
 * Each address has a certificate of its own. A browser remembers a passed warning by address and certificate,
 * so an evening on another network does not bring the warning back at home.
 */
export async function certificateFor(address: string, folder: string): Promise<Certificate> {
  const file = join(folder, `${address}.pem`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const kept = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      return null;
    });
    const replaced = kept === null ? null : faultIn(kept, address);
    if (kept !== null && !replaced) {
      await chmod(file, 0o600);
      return { pem: kept, replaced };
    }
    const [pem, draft] = [await make(address), `${file}.${process.pid}`];
    await writeFile(draft, pem, { mode: 0o600 });
    await rename(draft, file);
    return { pem, replaced };
  } catch (error) {
    throw new Error(`The certificate cannot be kept in ${folder}: ${(error as Error).message}`, {
      cause: error,
    });
  }
}
