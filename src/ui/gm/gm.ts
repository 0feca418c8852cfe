import { equalityDeep } from 'lib0/function';
import { type Accessor, createContext, createMemo, createSignal, onCleanup, useContext } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { trueForecastInput } from '../../campaign/view/forecast-inputs';
import { lockedRoles, type Move, ordersAhead } from '../../campaign/moves/play';
import { secretCounters, setSecret } from '../../campaign/moves/secret-counters';
import { journeyShown, phaseOf } from '../../campaign/progress';
import { currentRoles, type GmRecord } from '../../campaign/record/record';
import type { Game } from '../../campaign/replay';
import { sightingsOf } from '../../campaign/step-ins';
import { newMember, patchFor } from '../../campaign/record/sheets';
import { addMember, addMembers, editSheet, removeMember } from '../../campaign/moves/seating';
import { setPartyModifiers } from '../../campaign/moves/settings';
import { tripsAfter } from '../../campaign/record/shares';
import type { View } from '../../campaign/view/view';
import type { WorldHistory } from '../../campaign/moves/world-history';
import { partWayOf, type RuleSet } from '../../engine/contract/rule-set';
import type { Turn } from '../../engine/state/turn';
import { passDays } from '../../campaign/moves/passing-days';
import { type Hex, type Legend, sameHex } from '../../hex/hex';
import { ruleSetOf } from '../../rules';
import { addSightings, type Chart } from '../../world/chart';
import { Backdrop } from '../map/backdrop';
import { follow } from '../shell/follow';
import type { Notebook } from '../journal/Notes';
import { useNotices } from '../shell/notices';
import { IN_GOOD_HEALTH, type PartyActions } from '../party/party-actions';
import { type Adviser, createAdviser } from '../planner/adviser';
import { createPlanner, type Planner } from '../planner/planner';
import type { GmSession } from './session';
import { addNote, editNote, removeNote } from '../../campaign/moves/notes';
import { editByHand } from '../../campaign/moves/edits';
import { type Suggestion, suggestionsOf } from '../../campaign/moves/suggestions';
import { resumeHistory } from './last-history';

/** The session as the GM's screens read it. */
export interface Gm {
  session: GmSession;
  ruleSet: RuleSet;
  game: Accessor<Game>;
  record: Accessor<GmRecord>;
  /** The day as it stands, with all that the players have yet to hear. */
  turn: Accessor<Turn>;
  view: Accessor<View>;
  /** For putting a way or a distance into words. */
  legend: Accessor<Legend>;
  suggestions: Accessor<Suggestion[]>;
  isLinked(device: string): boolean;
  hasNewsFor(device: string): boolean;
  /** The names of the characters that a device plays, or else the device's own. */
  seatName(device: string): string;
  play(move: Move): void;
  /** A move that the World page can undo. */
  editWorld(label: string, move: Move): void;
  history: WorldHistory;
  /** The party's map with today's sightings, as it will be at camp. */
  chart: Accessor<Chart>;
  /** The hex whose card is open on the Journey page. */
  chosen: Accessor<Hex | undefined>;
  choose(hex?: Hex): void;
  passDays(days: number): void;
  /** The days that were left to pass when something stopped them, while the party is still there. */
  daysLeft: Accessor<number>;
  notebook: Notebook;
  backdrop: Backdrop;
  adviser: Adviser;
  planner: Planner;
  partyActions: PartyActions;
}

export const GmContext = createContext<Gm>();

export function useGm(): Gm {
  return useContext(GmContext) as Gm;
}

export function createGm(session: GmSession): Gm {
  const { referee, host } = session;
  const notices = useNotices();
  const game = follow(referee, () => referee.game);
  const links = follow(host, () => ({ host }));
  const record = (): GmRecord => game().record;
  const turn = (): Turn => game().run.turn;
  const ruleSet = ruleSetOf(referee.game.record.rules);
  const play = (move: Move): void => notices.attempt(referee.play(move));
  const sources = createMemo(
    () => [record().party.chart, record().world.lands, sightingsOf(game())] as const,
    undefined,
    {
      equals: (a, b) => a[0] === b[0] && a[1] === b[1] && equalityDeep(a[2], b[2]),
    },
  );
  const chart = createMemo(() => addSightings(...sources()));
  const [history, backdrop] = [resumeHistory(record), new Backdrop(session.database)];
  onCleanup(() => backdrop.close());
  const journey = createMemo(() => journeyShown(game()));
  const unit = createMemo(() => turn().unit);
  const legend = (): Legend => ({ ...record().world.numbering, unit: unit() });
  const adviser = createAdviser({
    ruleSet,
    input: () => trueForecastInput(game(), chart()),
    plan: () => ({ orders: ordersAhead(game()), roles: currentRoles(record()) }),
    fixedRoles: () => lockedRoles(record()),
    legend,
    partWay: () => partWayOf(ruleSet, game().run.turn.journey, record().world.numbering),
    showsOdds: () => game().unpainted.length === 0,
  });
  const [chosen, choose] = createSignal<Hex>();
  const [stay, setStay] = createSignal<{ hex: Hex; from: number; until: number }>();
  return {
    passDays(days) {
      const { day, position } = record().turn.start;
      setStay({ hex: position, from: day, until: day + days });
      play(passDays(days));
    },
    daysLeft() {
      const [{ day, position }, wanted] = [record().turn.start, stay()];
      return wanted && day > wanted.from && sameHex(position, wanted.hex)
        ? Math.max(0, wanted.until - day)
        : 0;
    },
    chosen,
    choose: (hex) => void choose(hex),
    adviser,
    planner: createPlanner(
      adviser,
      () => phaseOf(game().run) === 'orders' && `${record().turn.id}/${record().history.mapsLaid}`,
    ),
    session,
    ruleSet,
    game,
    record,
    turn,
    legend,
    play,
    history,
    chart,
    backdrop,
    editWorld: (label, move) => play(history.record(label, move)),
    notebook: {
      keepsSecrets: true,
      notes: () => record().history.notes,
      add: (note) => play(addNote(note)),
      mayRemove: () => true,
      remove: ({ id }) => play(removeNote(id)),
      mayEdit: ({ device }) => !device,
      edit: ({ id }, changes) => play(editNote(id, changes)),
    },
    view: follow(referee, () => referee.view),
    suggestions: () => suggestionsOf(record()),
    isLinked: (device) => links().host.isLinked(device),
    hasNewsFor: (device) => links().host.hasNewsFor(device),
    seatName: (device) =>
      record()
        .party.members.filter(({ holder }) => holder === device)
        .map(({ name }) => name)
        .join(', ') ||
      (record().table.seats.find((seat) => seat.device === device)?.name ?? ''),
    partyActions: {
      ruleSet,
      settings: () => turn().settings,
      day: () => record().turn.start.day,
      members: () => record().party.members,
      supplies: () => journey().supplies,
      health: (id) => journey().health[id] ?? IN_GOOD_HEALTH,
      trip: (id) => tripsAfter(record().history.archives, record().history.finished)[id],
      partyModifiers: () => record().party.modifiers,
      mayEdit: () => true,
      add(name) {
        const member = newMember(ruleSet, record().party.members.length, {
          id: liveRandom.newId(),
          name,
          holder: null,
        });
        play(addMember({ id: member.id, name, holder: null }));
        return member.id;
      },
      edit: (member, changes) => play(editSheet(member.id, patchFor(member, changes))),
      change: (change) => play(editByHand(change)),
      secrets: () => secretCounters(game()),
      setSecret: (secret, amount) => play(setSecret(secret, amount)),
      addAll: (sheets) => play(addMembers(sheets)),
      remove: (id) => play(removeMember(id)),
      setPartyModifiers: (modifiers) => play(setPartyModifiers(modifiers)),
    },
  };
}
