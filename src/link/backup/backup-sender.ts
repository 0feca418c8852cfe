import { uuidv4 } from 'lib0/random';
import { sealCopy, type SealedCopy } from '../../campaign/backup/backup';
import { keyFromPhrase } from '../../campaign/backup/phrase';
import type { Key } from '../../campaign/backup/seal';
import type { GmRecord } from '../../campaign/record/record';
import type { Stamp } from '../../campaign/record/stamp';
import type { Link } from '../link';

/** After camp, or a phone's arrival: lets the news reach every screen before the work of sealing begins. */
const SOON_MS = 1500;
/** Any other change has settled once the record has been left alone for so long. */
const SETTLED_MS = 3000;
/** Copies between camps are spaced out to this rate, so that a large campaign's do not hold up the dice. */
const BYTES_PER_MS = 100;

/** How the labels of one writer's copies begin. The rest is a count of copies, which their arrival tells anyway. */
export function labelPrefix({ epoch, device }: Stamp): string {
  return `${epoch}/${device}/`;
}

/** Leaves a sealed copy of the GM record on each linked phone, after every change that has settled. */
export class BackupSender {
  readonly #held = new WeakMap<Link, string | null>();
  readonly #page = uuidv4();
  #count = 0;
  #key: Promise<Key> | undefined;
  #record: GmRecord | undefined;
  #links: Link[] = [];
  #latest: { record: GmRecord; label: string; copy: Promise<SealedCopy> } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The timer is one that further changes do not put off. */
  #soon = false;
  #restUntil = 0;

  /** Records the label of the copy that a phone arrived with. */
  arrived(link: Link, label: string | null): void {
    this.#held.set(link, label);
  }

  /** To be told whenever the record or the links change. */
  follow(record: GmRecord, links: Link[]): void {
    const [before, live] = [this.#record, links.filter((link) => link.live)];
    const soon = record.turn.id !== before?.turn.id || live.some((link) => !this.#links.includes(link));
    [this.#record, this.#links] = [record, live];
    if (this.#soon || (!soon && record === before)) return;
    clearTimeout(this.#timer);
    this.#soon = soon;
    const wait = soon ? SOON_MS : Math.max(SETTLED_MS, this.#restUntil - Date.now());
    this.#timer = setTimeout(() => void this.#send(), wait);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  async #send(): Promise<void> {
    this.#soon = false;
    const record = this.#record;
    if (!record || this.#links.length === 0) return;
    if (this.#latest?.record !== record) {
      const label = `${labelPrefix(record.table.stamp)}${this.#page}/${++this.#count}`;
      this.#key ??= keyFromPhrase(record.table.phrase);
      this.#latest = { record, label, copy: this.#key.then((key) => sealCopy(key, record, label)) };
    }
    const latest = this.#latest;
    const copy = await latest.copy;
    if (latest !== this.#latest) return;
    const lacking = this.#links.filter((link) => link.syncing && this.#held.get(link) !== latest.label);
    for (const link of lacking) {
      this.#held.set(link, latest.label);
      link.send({ type: 'keep', copy });
    }
    this.#restUntil = Math.max(
      this.#restUntil,
      Date.now() + (lacking.length * copy.sealed.length) / BYTES_PER_MS,
    );
  }
}
