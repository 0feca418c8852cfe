import * as v from 'valibot';
import { refuseFaces, throwDice } from '../../dice/dice';
import { fillIn, refuseValue } from '../../engine/fields';
import { MOST_CHARACTERS, type Roles } from '../../engine/party';
import { type DiceRequest, isStop, type Orders, questionOf } from '../../engine/requests';
import { ruleSetNamed } from '../../rules';
import {
  askAhead,
  type Change,
  ChangeSchema,
  type HandEdit,
  type PartyDocument,
  RollSchema,
  SuggestionSchema,
} from './party-document';
import { choose, editByHand, logDice, type Move } from '../moves/play';
import { answeredOf, characterDice, openChoices, phaseOf } from '../progress';
import { amended, type GmRecord, partyOf, withTurn } from '../record/record';
import type { Game } from '../replay';
import { readSheets } from './sheets';
import { equalityDeep } from 'lib0/function';

// Whatever the phones wrote is checked here before it touches the GM record.

const CHANGES_REMEMBERED = 500;

export function takeSheets({ sheets }: PartyDocument): Move {
  return ({ record }) => {
    const members = readSheets(
      sheets,
      ruleSetNamed(record.rules.id),
      record.party.members.map(({ id }) => id),
      record.party.members,
    )
      .filter(({ id }) => !record.party.removedMembers.includes(id))
      .slice(0, MOST_CHARACTERS)
      .map((member) =>
        record.table.seats.some(({ device }) => device === member.holder)
          ? member
          : { ...member, holder: null },
      );
    return equalityDeep(members, record.party.members) ? record : amended(record, { party: { members } });
  };
}

/** A sheet changed after setting out is a hand edit: it counts from this step on, and rewrites nothing earlier. */
export const logSheetEdits: Move = (game, luck) => {
  const { record, run } = game;
  const { frozen, edits } = record.turn;
  if (!frozen) return record;
  const party = partyOf(record.party);
  const logged =
    edits.flatMap(({ edit }) => (edit.kind === 'sheets' ? [edit.party] : [])).at(-1) ?? frozen.party;
  if (equalityDeep(party, logged)) return record;
  const superseded = withTurn(record, {
    edits: edits.filter(({ stop, edit }) => edit.kind !== 'sheets' || stop !== run.stop),
  });
  return editByHand({ kind: 'sheets', party })({ ...game, record: superseded }, luck);
};

/** Rolling ahead locks the role that the phone picked, if the character's dice for this turn are still unthrown. */
export function takeRoles({ rolls }: PartyDocument): Move {
  return ({ record, run }) => {
    const { turn } = record;
    const stops = run.answered.filter(({ request }) => isStop(request));
    if (stops.length > 1 || (stops.length === 1 && phaseOf(run) !== 'rolls')) return record;
    const picked: Roles = {};
    for (const [key, roll] of rolls) {
      if (!key.startsWith(`${turn.id}.`) || !v.is(RollSchema, roll) || !roll.ahead) continue;
      const { character, role } = roll.ahead;
      const member = record.party.members.find(({ id }) => id === character);
      // The sheet must agree: the GM may have given the character another role since.
      if (member?.role === role && key.includes(`/${member.holder}/`) && !turn.rolledAs[character])
        picked[character] = role;
    }
    if (Object.keys(picked).length === 0) return record;
    const answers = { ...turn.answers };
    for (const { request, answer } of answeredOf(run, 'orders'))
      answers[questionOf(request)] = { ...answer, roles: { ...answer.roles, ...picked } };
    return withTurn(record, { answers, rolledAs: { ...turn.rolledAs, ...picked } });
  };
}

/** The first fit roll for each awaited die, from the phone that plays the character. */
export function takeRolls({ rolls }: PartyDocument): Move {
  return (game, luck) => {
    const {
      party: { members },
      turn,
    } = game.record;
    const thrown: [DiceRequest, number[]][] = [];
    for (const { ask, request, again } of characterDice(game).filter(({ faces }) => faces === null)) {
      const holder = members.find(({ id }) => id === request.roller)?.holder;
      const offered = [...(again ? [] : [askAhead(turn.id, request.id)]), ask].flatMap((name) =>
        [...rolls].flatMap(([key, roll]) =>
          key.startsWith(`${name}/${holder}/`) && v.is(RollSchema, roll) ? roll : [],
        ),
      );
      const roll = offered.find(({ faces }) => request.secret || !refuseFaces(request.dice, faces ?? []));
      if (roll)
        thrown.push([request, request.secret ? throwDice(request.dice, luck.chance) : (roll.faces ?? [])]);
    }
    return thrown.length > 0 ? logDice(game, thrown) : game.record;
  };
}

function isAllowed(change: HandEdit, { record, run }: Game): boolean {
  const ruleSet = ruleSetNamed(record.rules.id);
  const { settings, journey } = run.turn;
  if (change.kind === 'supply')
    return ruleSet.supplies(settings).some(({ value }) => value === change.supply);
  if (!record.party.members.some(({ id }) => id === change.character)) return false;
  if (change.kind === 'track') return ruleSet.tracks(settings).some(({ value }) => value === change.track);
  const given = change.kind === 'relieve' ? change.id : change.condition.id;
  if (journey.health[change.character]?.conditions.some((each) => each.secret && each.id === given))
    return false;
  return change.kind === 'relieve' || ruleSet.conditions.some(({ id }) => id === change.condition.kind);
}

function moveFor(change: Change, game: Game): Move | null {
  if (change.kind !== 'choice') return isAllowed(change, game) ? editByHand(change) : null;
  const request = openChoices(game.run).find((choice) => choice.request.id === change.id)?.request;
  const fits =
    request?.chooser && change.turn === game.record.turn.id && !refuseValue(request.field, change.value);
  return fits ? choose(request, change.value) : null;
}

export function takeChanges({ changes }: PartyDocument): Move {
  return (game, luck) => {
    let { record } = game;
    const fresh = [...changes]
      .filter(([id]) => !record.table.appliedChanges.includes(id))
      .slice(0, CHANGES_REMEMBERED);
    for (const [id, value] of fresh) {
      const change = v.safeParse(ChangeSchema, value);
      record = (change.success && moveFor(change.output, game)?.({ ...game, record }, luck)) || record;
      record = amended(record, {
        table: { appliedChanges: [...record.table.appliedChanges, id].slice(-CHANGES_REMEMBERED) },
      });
    }
    return record;
  };
}

export interface Suggestion {
  device: string;
  orders: Orders;
  /** Given where the way that was picked needs other roles. */
  roles?: Roles;
}

export function readSuggestions({ suggestions }: PartyDocument, record: GmRecord): Suggestion[] {
  const ruleSet = ruleSetNamed(record.rules.id);
  const fields = ruleSet.orders(record.rules.settings);
  const isRole = (role: string): boolean => ruleSet.roles.some(({ id, sets }) => id === role && !sets);
  return record.table.seats.flatMap(({ device }) => {
    const { success, output } = v.safeParse(SuggestionSchema, suggestions.get(device));
    if (!success || output.turn !== record.turn.id) return [];
    const roles = Object.values(output.roles ?? {}).every(isRole) ? output.roles : undefined;
    // A phone that keeps the GM's route may have been shown only a part of it.
    const keepsRoute = 'route' in output.course && output.course.route && !output.course.route.byPlayers;
    return [
      {
        device,
        roles,
        orders: {
          course: keepsRoute ? record.party.orders.course : output.course,
          values: fillIn(fields, output.values),
        },
      },
    ];
  });
}
