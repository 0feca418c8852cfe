import { drawFrom, entryScene, howMany, meetingOf } from '../../engine/mechanics/draws';
import { Refusal } from '../../engine/refusal';
import { hexToKey } from '../../hex/hex';
import { sitesOf } from '../../world/key';
import { rowsToDraw, tablesLeft } from '../../world/tables';
import { type GmRecord, type Random, withTurn } from '../record/record';
import type { Aside, Reveal, StepIns } from '../record/step-ins';
import { type AsideWords, thrownAtOnce, withDiceRolled } from '../aside-dice';
import type { Game } from '../replay';
import { entriesDrawn, rowsTaken } from '../spent-rows';
import { withResting } from '../../world/resting';
import { openAside, whereDrawn } from '../step-ins';
import type { Move } from './play';

// Each of these is a decision, which Undo takes back.

export function stepIn(record: GmRecord, label: string, changes: Partial<StepIns>): GmRecord {
  const { stepIns, decisions } = record.turn;
  return withTurn(record, {
    stepIns: { ...stepIns, ...changes },
    decisions: [...decisions, { label, before: [], overrules: false, stepIns }],
  });
}

function added({ record, run }: Game, random: Random, words: Omit<Aside, 'id' | 'after' | 'when'>): Aside {
  // A more exact time would show the players whether one of the rules' scenes is open beneath this one.
  const when = record.turn.frozen ? 'During the day' : 'Before setting out';
  return { ...words, id: random.newId(), when, after: run.events.length };
}

export function addScene(words: AsideWords): Move {
  return (game, random) => {
    const rolled = withDiceRolled(words, random.chance);
    const meeting = { name: rolled.title, text: rolled.text, notes: rolled.notes, dark: false };
    const aside = added(game, random, { ...rolled, meeting });
    return stepIn(game.record, 'Add a scene', { asides: [...game.record.turn.stepIns.asides, aside] });
  };
}

/** With `instead`, the entry takes the place of that aside. */
export function rollTable(draw: NonNullable<Aside['draw']>, instead?: string): Move {
  return (game, random) => {
    const { record } = game;
    const others = record.turn.stepIns.asides.filter(({ id }) => id !== instead);
    const tables = tablesLeft(record.world.tables, rowsTaken(game.run, others));
    const { journey } = game.run.turn;
    const drawn = thrownAtOnce(
      tables,
      random.chance,
      drawFrom(draw.table, { id: '', dark: draw.dark, rule: '' }),
      { ...journey, ...withResting(journey, entriesDrawn(record.turn.stepIns.asides)) },
    );
    if (drawn.draws.length === 0) {
      throw new Refusal(
        rowsToDraw(record.world.tables, draw).some(({ weight }) => weight > 0)
          ? 'Every row of that table has been played. Restore one, or add more, on the World page.'
          : 'That table has no rows to roll. Add some on the World page.',
      );
    }
    const notes = [drawn.notes, ...howMany(drawn).map(({ label, value }) => `${label}: ${value}.`)];
    const { entry, text, once } = drawn;
    const words = {
      title: entry.name,
      text,
      notes: notes.join(' ').trim(),
      draw,
      meeting: meetingOf(drawn),
      rests: entryScene(drawn).rests,
      ...(once && { once }),
    };
    return stepIn(record, instead ? 'Reroll' : 'Roll a table', {
      asides: [...others, added(game, random, words)],
    });
  };
}

/** Names the aside, so that a double tap cannot end the next one unseen. One that is dismissed leaves no trace. */
export function endAside(id: string, ending: 'done' | 'dismiss'): Move {
  return (game) => {
    const aside = openAside(game);
    if (aside?.id !== id) return game.record;
    const others = game.record.turn.stepIns.asides.filter((each) => each.id !== id);
    return stepIn(game.record, aside.title, {
      asides: ending === 'done' ? [...others, { ...aside, ended: true }] : others,
    });
  };
}

/** Undefined if the site is gone, or was revealed earlier in the turn. */
export function revealOf({ record, run }: Game, id: string): Reveal | undefined {
  const placed = sitesOf(record.world.lands).find(({ site }) => site.id === id);
  if (!placed || record.turn.stepIns.reveals.some(({ site }) => site === id)) return undefined;
  const { hex, site } = placed;
  if (record.world.lands[hexToKey(hex)]?.unpainted)
    throw new Refusal(`The hex of ${site.name} has no terrain yet. Paint it first.`);
  const drawnAt = whereDrawn(record, run.turn.sightings, hex);
  return {
    site: id,
    name: site.name,
    hex,
    after: run.events.length,
    sighted: run.turn.sightings.length,
    ...(drawnAt && { drawnAt }),
  };
}

export function revealSite(id: string): Move {
  return (game) => {
    const [{ record }, reveal] = [game, revealOf(game, id)];
    if (!reveal) return record;
    return stepIn(record, `Reveal ${reveal.name}`, { reveals: [...record.turn.stepIns.reveals, reveal] });
  };
}
