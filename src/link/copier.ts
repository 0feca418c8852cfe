import { sealCopy, type SealedCopy } from '../campaign/backup/backup';
import { keyFromPhrase } from '../campaign/backup/phrase';
import type { GmRecord } from '../campaign/record/record';
import type { Key } from '../campaign/backup/seal';
import type { Link } from './link';

/** Lets the new day reach every screen before the work of sealing begins. */
const BACKGROUND_MS = 1500;

/** Leaves a sealed copy of the GM record on each linked phone, once a turn. */
export class Copier {
  readonly #held = new WeakMap<Link, string | null>();
  #key: Promise<Key> | undefined;
  #latest: { turn: string; copy: Promise<SealedCopy> } | undefined;

  /** Notes the turn of the copy that a phone arrived with. */
  arrived(link: Link, turn: string | null): void {
    this.#held.set(link, turn);
  }

  async leave(record: GmRecord, links: Link[]): Promise<void> {
    const turn = `${record.table.stamp.epoch}/${record.turn.id}`;
    const lacking = links.filter((link) => link.live && this.#held.get(link) !== turn);
    if (lacking.length === 0) return;
    for (const link of lacking) this.#held.set(link, turn);
    if (this.#latest?.turn !== turn) this.#latest = { turn, copy: this.#seal(record, turn) };
    const copy = await this.#latest.copy;
    for (const link of lacking)
      if (link.syncing && this.#held.get(link) === turn) link.send({ type: 'keep', copy });
  }

  async #seal(record: GmRecord, turn: string): Promise<SealedCopy> {
    await new Promise((resolve) => setTimeout(resolve, BACKGROUND_MS));
    return sealCopy(await (this.#key ??= keyFromPhrase(record.table.phrase)), record, turn);
  }
}
