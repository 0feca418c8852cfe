import { toBase64 } from 'lib0/buffer';
import { wait } from 'lib0/promise';
import type { Edition } from '../campaign/record/ink';
import type { Referee } from '../campaign/sync/referee';
import type { ShownArt } from '../campaign/view/shown-art';
import { distance, type Hex } from '../hex/hex';
import { hasHex, hexesIn, intersection } from '../world/hex-set';
import type { Link } from './link';

/** Gives nothing if the image cannot be read. */
export type CutPatch = (edition: Edition, hex: Hex) => Promise<Uint8Array<ArrayBuffer> | undefined>;

/** Dice and news pass between the patches. */
const BETWEEN_PATCHES_MS = 25;
const ASLEEP_MS = 500;

/** Sends one phone the patches that it asks for, if the view lists them. Their order too follows from the view alone. */
export class PatchSender {
  readonly #referee: Referee;
  readonly #link: Link;
  readonly #cut: CutPatch;
  /** The nearest to the party last. */
  #waiting: { edition: string; hex: Hex }[] = [];
  #sending = false;

  constructor(referee: Referee, link: Link, cut: CutPatch) {
    this.#referee = referee;
    this.#link = link;
    this.#cut = cut;
  }

  want({ edition, hexes }: ShownArt): void {
    const { art, standing } = this.#referee.view;
    this.#waiting = hexesIn(intersection(art?.hexes ?? {}, hexes))
      .toSorted((a, b) => distance(b, standing.position) - distance(a, standing.position))
      .map((hex) => ({ edition, hex }));
    if (!this.#sending) void this.#send();
  }

  #isListed(edition: string, hex: Hex): boolean {
    const { art } = this.#referee.view;
    return art?.edition === edition && hasHex(art.hexes, hex);
  }

  async #send(): Promise<void> {
    this.#sending = true;
    while (this.#link.syncing && this.#waiting.length > 0) {
      const [next, { edition }] = [
        this.#link.live && this.#waiting.pop(),
        this.#referee.game.record.party.ink,
      ];
      if (!next) await wait(ASLEEP_MS);
      if (!next || !edition || !this.#isListed(next.edition, next.hex)) continue;
      const bytes = await this.#cut(edition, next.hex);
      // The GM may have taken it back while it was being cut.
      if (bytes && this.#link.syncing && this.#isListed(next.edition, next.hex))
        this.#link.send({ type: 'patch', ...next, data: toBase64(bytes) });
      await wait(BETWEEN_PATCHES_MS);
    }
    this.#sending = false;
  }
}
