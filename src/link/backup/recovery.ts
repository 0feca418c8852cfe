import { fromBase64 } from 'lib0/buffer';
import type { Backup } from '../../campaign/backup/backup';
import { openCopy } from '../../campaign/backup/sealed-copy';
import { keyFromPhrase } from '../../campaign/backup/phrase';
import { Refusal } from '../../engine/refusal';
import { Link } from '../link';
import type { Message, MessageOf } from '../messages';
import type { Wire } from '../transport/wire';

const PATIENCE_MS = 60_000;

/** A phone's sealed copy and its party document, as it sends them. */
export type Found = NonNullable<MessageOf<'recovered'>['found']>;

export async function openFound(phrase: string, found: Found): Promise<Backup> {
  return openCopy(await keyFromPhrase(phrase), found, fromBase64(found.document));
}

/** Asks one phone for the sealed copy that a phrase opens. */
export class Recovery {
  readonly #link: Link;
  #onGone: (() => void) | undefined;
  #onAnswer: ((answer: MessageOf<'recovered'>) => void) | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  /** On a device that has no campaign yet. */
  static over(wire: Wire): Recovery {
    const link: Link = new Link(wire, {
      onMessage: (message) => recovery.hear(message),
      onGone: () => recovery.giveUp(),
    });
    const recovery = new Recovery(link);
    link.start();
    return recovery;
  }

  hear(message: Message): void {
    if (message.type === 'recovered') this.#onAnswer?.(message);
  }

  /** The phone has fallen silent, so a request that is waiting for it fails. */
  giveUp(): void {
    this.#onGone?.();
  }

  async find(phrase: string): Promise<Found> {
    const key = await keyFromPhrase(phrase);
    const { found } = await new Promise<MessageOf<'recovered'>>((resolve, reject) => {
      this.#onAnswer = resolve;
      this.#link.send({ type: 'recover', tag: key.tag });
      this.#onGone = () =>
        reject(new Refusal('The phone did not answer. Wake it and try again, or pair it again.'));
      setTimeout(this.#onGone, PATIENCE_MS);
    });
    if (!found)
      throw new Refusal(
        'That phrase opens no copy on this phone. Check the words and their order, or try another phone.',
      );
    return found;
  }

  async fetch(phrase: string): Promise<Backup> {
    return openFound(phrase, await this.find(phrase));
  }

  close(): void {
    this.#link.close();
  }
}
