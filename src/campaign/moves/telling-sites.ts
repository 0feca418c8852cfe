import { learntOf, unrevealed } from '../../world/chart';
import { sitesOf } from '../../world/key';
import type { Site } from '../../world/land';
import { hexToKey } from '../../hex/hex';
import { type GmRecord, type Telling, withTurn } from '../record/record';
import { chartWithReveals } from '../step-ins';
import type { Move } from './play';
import { tellLate } from './scenes';
import { inSequence } from './sequence';
import { revealSite } from './stepping-in';

/** The entries of the key that opened this scene, and that the party has yet to find. A scene's key ends with their ids. */
export function unfoundSitesOf(record: GmRecord, key: string): Site[] {
  const [ids, chart] = [key.split(/[/,]/), chartWithReveals(record)];
  return sitesOf(record.world.lands).flatMap(({ hex, site }) => {
    const land = ids.includes(site.id) && record.world.lands[hexToKey(hex)];
    return land && unrevealed(land, learntOf(chart, hex)).includes(site) ? site : [];
  });
}

/** Tells a scene late and puts these sites on the party's map. One Undo takes back both. */
export function tellLateAndReveal(telling: Telling, title: string, text: string, sites: string[]): Move {
  return (game, random) => {
    const told = tellLate(telling, title, text)(game, random);
    if (told === game.record) return told;
    const revealed = inSequence(...sites.map(revealSite))({ ...game, record: told }, random);
    return withTurn(revealed, { decisions: told.turn.decisions });
  };
}
