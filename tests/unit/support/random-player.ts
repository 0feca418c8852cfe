import { addNumberRow, editNumber, resetNumbers } from '../../../src/campaign/moves/numbers';
import { askAgain, enterDice, overrule, rollFor, typeDice } from '../../../src/campaign/moves/dice';
import { editByHand } from '../../../src/campaign/moves/edits';
import {
  editLands,
  eraseHexes,
  hide,
  paintHexes,
  placeParty,
  renumber,
  reveal,
  revealAs,
} from '../../../src/campaign/moves/mapmaking';
import { holdBack, inkTheMap } from '../../../src/campaign/moves/inking';
import { addNote, editNote, removeNote } from '../../../src/campaign/moves/notes';
import {
  choose,
  draftOrders,
  endScene,
  pickEntry,
  rerollEntry,
  tellScene,
} from '../../../src/campaign/moves/play';
import {
  addMember,
  admit,
  removeSeat,
  adopt,
  assignRole,
  assignRoles,
  editSheet,
  removeMember,
  reseat,
} from '../../../src/campaign/moves/seating';
import { amend, changeSettings, setRelay, setPartyModifiers } from '../../../src/campaign/moves/settings';
import { setMonths, setToday } from '../../../src/campaign/moves/calendar';
import { USUAL_CALENDAR } from '../../../src/world/calendar';
import { dismissSuggestion, suggestionsOf } from '../../../src/campaign/moves/suggestions';
import { addTables, editTable, removeTable } from '../../../src/campaign/moves/tables';
import { addReminder } from '../../../src/campaign/moves/reminders';
import { passDays } from '../../../src/campaign/moves/passing-days';
import { addRival, editRival, extendRoute, removeRival } from '../../../src/campaign/moves/rivals';
import { addScene, revealSite, rollTable } from '../../../src/campaign/moves/stepping-in';
import { sitesOf } from '../../../src/world/key';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { restartTurn, undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { answeredOf, awaited } from '../../../src/campaign/progress';
import { turnsPlayed } from '../../../src/campaign/record/archiving';
import { throwDice } from '../../../src/dice/dice';
import { neighboursOf } from '../../../src/hex/hex';
import { seededChance } from '../../../src/dice/seeded';
import { changeLands, painted } from '../../../src/world/editing';
import { bringBackMap, deleteMap, layImage, replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import {
  askChoice,
  askStance,
  askTable,
  askWhichWay,
  decideQuestion,
  withdrawQuestion,
} from '../../../src/campaign/moves/questions';
import { usualMove } from './table';

/** Whatever a GM and the players might do next. Each action gives nothing where it has nothing to act on. */
export function randomPlayer(ruleSet, seed) {
  const chance = seededChance(seed);
  const history = new WorldHistory();
  const pick = (items) => items[chance(Math.max(1, items.length)) - 1];
  const valueOf = (field) =>
    ({
      switch: () => chance(2) === 1,
      select: () => pick(field.options).value,
      number: () => Math.min(field.max, Math.max(field.min, 0) + chance(5) - 1),
      text: () => field.initial,
    })[field.type]();
  const oneOf = (fields) => ((field) => (field ? { [field.id]: valueOf(field) } : {}))(pick(fields));
  const modifiers = () => [
    { id: `m${chance(2)}`, label: 'Charm', amount: chance(9) - 4, checks: [], terrain: null, lastDay: null },
  ];
  const role = () => pick(ruleSet.roles.filter(({ sets }) => !sets))?.id ?? null;
  const orders = (settings) => ({
    course: { heading: chance(6) - 1 },
    values: chance(3) === 1 ? oneOf(ruleSet.orders(settings)) : {},
  });
  const sheet = () =>
    pick([
      { stats: oneOf(ruleSet.stats) },
      { modifiers: modifiers() },
      { name: `Name ${chance(9)}` },
      { presence: pick(['present', 'present', 'tagging-along', 'away']) },
    ]);
  function handEdit(character, settings) {
    const { id, name, days } = pick(ruleSet.conditions);
    const amount = pick([{ by: chance(9) - 3 }, { to: chance(30) - 1 }]);
    return pick([
      { kind: 'supply', supply: pick(ruleSet.supplies(settings)).value, ...amount },
      { kind: 'track', character, track: pick(ruleSet.tracks(settings)).value, ...amount },
      { kind: 'afflict', character, condition: { id, kind: id, name, days } },
      { kind: 'relieve', character, id },
    ]);
  }
  const anyone = ({ record }) => pick(record.party.members).id;
  const nearby = ({ run }) => pick([run.turn.journey.position, ...neighboursOf(run.turn.journey.position)]);
  const withOne = (items, act) => items.length > 0 && act(pick(items));
  const draws = ({ run }) => answeredOf(run, 'draw').map(({ request }) => request);
  const thrown = ({ run }) => answeredOf(run, 'dice').map(({ request }) => request);

  // Each: its weight, what it may do to what was played, and the move.
  const GM = {
    onward: [24, 'plays', () => usualMove],
    orders: [4, 'keeps', ({ run }) => draftOrders(orders(run.turn.settings))],
    travelOn: [1, 'plays', () => travelOn(chance(2))],
    rollFor: [1, 'plays', (game) => rollFor(anyone(game))],
    realDice: [
      1,
      'plays',
      ({ run }) =>
        withOne(awaited(run, 'dice'), ({ id, dice }) => enterDice({ [id]: throwDice(dice, chance) })),
    ],
    ending: [
      5,
      'plays',
      (game) =>
        withOne(awaited(game.run, 'scene'), ({ id, scene: { endings, exits = [], saves } }) =>
          endScene(
            id,
            pick([
              ...endings.map(({ value }) => ({ ending: value })),
              ...exits.slice(0, 1).map((flee) => ({ flee })),
              ...(saves
                ? [
                    {
                      saves: {
                        save: saves.kinds[0].value,
                        dc: saves.against.initial,
                        characters: [anyone(game)],
                      },
                    },
                  ]
                : []),
            ]),
          ),
        ),
    ],
    tell: [6, 'keeps', () => tellScene(`Told ${chance(999)}`)],
    reroll: [1, 'redraws', (game) => withOne(draws(game), rerollEntry)],
    pickEntry: [
      1,
      'redraws',
      (game) =>
        withOne(draws(game), (request) =>
          pickEntry(request, { row: 99, name: 'SECRET', weight: 1, text: '1d4 SECRET' }),
        ),
    ],
    choice: [
      5,
      'chooses',
      ({ run }) =>
        withOne(answeredOf(run, 'choice'), ({ request }) => choose(request, valueOf(request.field))),
    ],
    ask: [
      2,
      'keeps',
      ({ run }) =>
        pick([
          askWhichWay,
          askStance,
          askTable('What now?', []),
          withOne(
            answeredOf(run, 'choice').filter(({ request }) => request.party),
            ({ request }) => askChoice(request),
          ),
        ]),
    ],
    decide: [
      2,
      'chooses',
      ({
        record: {
          turn: { question },
        },
      }) =>
        question &&
        pick([
          decideQuestion(question.id, pick(question.options)?.id ?? 'Onward'),
          withdrawQuestion(question.id),
        ]),
    ],
    sheet: [3, 'keeps', (game) => editSheet(anyone(game), sheet())],
    modifiers: [1, 'keeps', () => setPartyModifiers(modifiers())],
    role: [1, 'keeps', (game) => assignRole(anyone(game), role())],
    roles: [
      1,
      'keeps',
      ({ record }) => assignRoles(Object.fromEntries(record.party.members.map(({ id }) => [id, role()]))),
    ],
    reseat: [
      1,
      'plays',
      (game) => reseat(anyone(game), pick([null, ...game.record.table.seats.map(({ device }) => device)])),
    ],
    member: [
      1,
      'keeps',
      ({ record }) =>
        record.party.members.length > 5
          ? removeMember(pick(record.party.members).id)
          : addMember({ id: `gm${chance(999)}`, name: 'Porter', holder: null }),
    ],
    settings: [
      2,
      'keeps',
      () =>
        pick([
          changeSettings(oneOf(ruleSet.settings)),
          setMonths(USUAL_CALENDAR.months.map((month) => ({ ...month, days: 3 }))),
          setToday({ year: 1, month: pick([0, 3]), date: chance(4) }),
          (([id, { rows, columns }]) => {
            const column = pick(columns);
            return editNumber(id, pick(Object.keys(rows)), column, valueOf(column));
          })(pick(Object.entries(ruleSet.numbers))),
          addNumberRow(pick(Object.keys(ruleSet.numbers))),
          resetNumbers(pick(Object.keys(ruleSet.numbers))),
          amend({ rollForPhoneless: chance(2) === 1 }),
        ]),
    ],
    world: [
      2,
      'keeps',
      (game) => {
        const [hex, terrain, danger] = [
          nearby(game),
          pick(['forest', 'hills', 'swamp', 'plains']),
          chance(3) + 2,
        ];
        const { id } = pick(game.record.world.tables);
        return pick([
          editLands((lands) =>
            changeLands(lands, [hex], (land) => ({ ...painted(land, terrain), danger, name: 'SECRET' })),
          ),
          editTable(id, (table) => ({ ...table, entries: table.entries.toReversed() })),
          reveal([hex]),
          hide([hex]),
          placeParty(game.record.turn.start.position),
        ]);
      },
    ],
    mapmaking: [
      2,
      'keeps',
      (game) =>
        pick([
          history.record('Erase', eraseHexes([nearby(game)])),
          history.record('Reveal', revealAs([nearby(game)], 'hills')),
          history.record('Pin', addNote({ hex: nearby(game), text: 'Smoke' })),
          history.undo,
          history.redo,
        ]),
    ],
    stepIn: [
      2,
      'keeps',
      ({ record: { world } }) =>
        pick([
          addScene({ title: 'SECRET', text: '1d4 SECRET', notes: 'SECRET' }),
          rollTable({ table: pick(world.tables).id, dark: chance(2) === 1 }),
          withOne(
            sitesOf(world.lands).filter(({ site }) => site.tier === 'landmark'),
            ({ site }) => revealSite(site.id),
          ),
        ]),
    ],
    rival: [
      1,
      'keeps',
      (game) =>
        pick([
          history.record('Rival', addRival(`rival${game.record.table.changes}`, nearby(game))),
          withOne(game.record.world.rivals, ({ id }) =>
            history.record(
              'Rival',
              pick([editRival(id, { plan: 'hunt' }), extendRoute(id, nearby(game)), removeRival(id)]),
            ),
          ),
        ]),
    ],
    reminder: [
      1,
      'keeps',
      ({ record }) =>
        addReminder({ title: 'SECRET', text: '', notes: '', day: record.turn.start.day + chance(3) - 1 }),
    ],
    ink: [1, 'keeps', (game) => pick([inkTheMap, holdBack(nearby(game), chance(2) === 1)])],
    passDays: [1, 'plays', () => chance(2) === 1 && passDays(chance(3))],
    otherMap: [
      1,
      'keeps',
      ({
        record: {
          world,
          history: { replacedMaps },
        },
      }) =>
        pick([
          history.record('Import', replaceMap(world, 0)),
          withOne(replacedMaps, ({ id }) => history.record('Bring back', bringBackMap(id, 0))),
          withOne(replacedMaps, ({ id }) => deleteMap(id)),
          layImage(
            'players',
            { id: `image${chance(9)}`, width: 99, height: 99, origin: { x: 0, y: 0 }, scale: { x: 9, y: 9 } },
            world.numbering,
            0,
          ),
        ]),
    ],
    note: [
      1,
      'keeps',
      ({ record: { history, turn } }) =>
        pick([
          addNote({ day: turn.start.day, text: 'SECRET', secret: true }),
          withOne(history.notes, ({ id }) => removeNote(id)),
          withOne(history.notes, ({ id }) => editNote(id, { text: 'SECRET', secret: true })),
        ]),
    ],
    suggestion: [
      1,
      'keeps',
      ({ record }) =>
        withOne(suggestionsOf(record), (each) => pick([adopt(each), dismissSuggestion(each.device)])),
    ],
    housekeeping: [
      1,
      'plays',
      (game) =>
        pick([
          addTables([
            {
              id: 'Mine',
              name: 'Mine',
              where: {},
              entries: [{ name: 'SECRET', weight: 1, text: '1d6 SECRET' }],
            },
          ]),
          game.record.world.tables.length > 1 && removeTable(game.record.world.tables[0].id),
          paintHexes([nearby(game)], 'forest'),
          renumber((numbering) => ({ ...numbering, origin: [chance(9), chance(9)] })),
          admit('spare', false),
          removeSeat('spare'),
          setRelay(pick([null, { url: 'wss://relay.test', iceServers: [] }])),
        ]),
    ],
    restart: [1, 'undoes', () => chance(4) === 1 && restartTurn],
    changeDie: [
      1,
      'overrules',
      (game) => withOne(thrown(game), ({ id, dice }) => typeDice(id, throwDice(dice, chance))),
    ],
    askAgain: [2, 'overrules', (game) => withOne(thrown(game), ({ id }) => askAgain(id))],
    verdict: [
      1,
      'overrules',
      ({ run }) =>
        withOne(answeredOf(run, 'verdict'), ({ request, answer }) => overrule(request.id, !answer)),
    ],
    undo: [4, 'undoes', () => undoDecision],
    goBack: [1, 'undoes', ({ record }) => chance(3) === 1 && undoFrom(chance(turnsPlayed(record) + 1) - 1)],
    edit: [6, 'edits', (game) => handEdit(anyone(game), game.run.turn.settings)],
  };

  const PHONE = {
    roll: [8, (player, { asks }, { id }) => player.roll(asks.filter(({ character }) => character === id))],
    role: [2, (player, _playerState, member) => player.editSheet(member, { role: role() })],
    sheet: [3, (player, _playerState, member) => player.editSheet(member, sheet())],
    claim: [1, (player, { members }) => player.editSheet(pick(members), { holder: player.device })],
    make: [
      1,
      (player, { members }) =>
        members.length < 7 &&
        player.send({ kind: 'character', character: `new${chance(999)}`, name: 'Guest' }),
    ],
    edit: [3, (player, { view }, { id }) => player.editByHand(handEdit(id, view.table.settings))],
    choice: [
      3,
      (player, { view: { today } }) =>
        withOne(today.choices, ({ field }) =>
          player.send({ kind: 'choice', turn: today.turn, id: field.id, value: valueOf(field) }),
        ),
    ],
    wish: [
      4,
      (player, { view: { today } }, { id: character }) =>
        withOne(today.wishes, ({ field }) =>
          player.send({ kind: 'wish', turn: today.turn, choice: field.id, character, value: valueOf(field) }),
        ),
    ],
    answer: [
      2,
      (
        player,
        {
          view: {
            today: { question },
          },
        },
        { id: character },
      ) =>
        question &&
        player.send({
          kind: 'answer',
          question: question.id,
          character,
          answer: pick(question.options)?.id ?? 'Wait',
        }),
    ],
    suggest: [1, (player, { view }) => player.suggest(view.today.turn, orders(view.table.settings))],
    note: [
      1,
      (player, { view, notes }) =>
        chance(2) === 1
          ? player.write({ author: 'A player', text: 'Seen', day: view.today.day })
          : withOne(notes, ({ id }) => player.send({ kind: 'remove-note', id })),
    ],
    read: [
      1,
      (player, { refusals }) => withOne(refusals, ({ id }) => player.send({ kind: 'read-refusal', id })),
    ],
  };

  const weighed = (actions) =>
    pick(Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name)));
  return {
    chance,
    pick,
    gm(game) {
      const name = weighed(GM);
      const [, effect, make] = GM[name];
      const made = make(game);
      return effect === 'edits'
        ? { name, effect, edit: made, move: editByHand(made) }
        : { name, effect, move: made };
    },
    async phone(player) {
      const playerState = player.state();
      const member = pick(playerState.members.filter(({ holder }) => holder === player.device));
      await PHONE[member ? weighed(PHONE) : 'claim'][1](player, playerState, member);
    },
  };
}
