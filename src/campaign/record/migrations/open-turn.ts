import type { OldRecord } from './format-2';
import { conditionIdFor, updateConditions } from './ids';

type Question = [kind: string, id: string, ...particulars: unknown[]];

/** Gives each drawn entry its row, and returns how to rename the dice that were named after it. */
function giveRows({ turn, world }: OldRecord): (id: string) => string {
  // A disease's daily save was named after it, and now after its id.
  const renamings: [RegExp | string, string][] = [[/^disease\//, 'disease/diseased/']];
  for (const [question, answer] of Object.entries(turn.answers)) {
    const [kind, id, table] = JSON.parse(question) as Question;
    if (kind !== 'draw' || !answer) continue;
    const { name } = answer as { name: string };
    const row =
      world.tables.find((each) => each.id === table)?.entries.findIndex((each) => each.name === name) ?? -1;
    turn.answers[question] = { ...answer, row };
    const occasion = id.replace(/\/draw-\d+$/, '');
    // The entry's own dice, and those of the first saves called for in its scene.
    for (const before of [occasion, `${occasion}/0`])
      renamings.push([`${before}/${name}/`, `${before}/${String(table)}:${row}/`]);
  }
  return (id) => renamings.reduce((renamed, [from, to]) => renamed.replace(from, () => to), id);
}

/** HitDice's added dice were one pool of exploding d6s, and are now thrown one by one. */
function splitAddedDice({ turn: { answers } }: OldRecord): void {
  for (const [question, answer] of Object.entries(answers)) {
    const [kind, id, count] = JSON.parse(question) as Question;
    if (kind !== 'dice' || !/\/added-\d+$/.test(id)) continue;
    const faces = answer as number[];
    const dice = faces.slice(0, Number(count)).map((face) => [face]);
    const exploding = dice.filter(([face]) => face === 6);
    for (const face of faces.slice(Number(count))) {
      const die = exploding.shift() ?? [];
      die.push(face);
      if (face === 6) exploding.push(die);
    }
    delete answers[question];
    for (const [index, die] of dice.entries())
      answers[JSON.stringify([kind, id.replace(/-\d+$/, `/${index}`), 1, 6, null])] = die;
  }
}

/** The open turn, wound back to its orders. Its dice, draws, verdicts, choices and hand edits are kept. */
export function restartedTurn(record: OldRecord): Record<string, unknown> {
  const { turn, members, notes } = record;
  splitAddedDice(record);
  const rename = giveRows(record);
  function reworded(question: string): string {
    const [kind, id, ...rest] = JSON.parse(question) as Question;
    // A die is no longer known by how many there are of it.
    return JSON.stringify([kind, kind === 'draw' ? id : rename(id), ...rest.slice(kind === 'dice' ? 1 : 0)]);
  }
  const departure = turn.answers['["orders","orders"]'] as
    { orders: OldRecord['orders']; roles: Record<string, string> } | undefined;
  if (departure) record.orders = departure.orders;
  for (const member of members)
    member.role = departure?.roles[member.id] ?? turn.rolledAs[member.id] ?? member.role;
  // The scenes will come again, and what the players have already read must not be lost meanwhile.
  for (const [index, text] of Object.values(turn.told).entries())
    notes.push({ id: `${turn.id}-${index}`, author: 'GM', day: turn.start.day, text });

  const edits = turn.edits
    .filter(({ edit }) => edit.kind !== 'sheets')
    .map(({ stop, edit: { name, ...edit } }) => {
      if (edit.condition) updateConditions(record.rules, [edit.condition]);
      return {
        at: stop === 0 ? 'orders/orders' : 'camp',
        edit: name ? { ...edit, id: conditionIdFor(record.rules, name) } : edit,
      };
    });
  const answers = Object.entries(turn.answers).filter(([question]) => !/^\["(orders|scene)"/.test(question));
  return {
    id: turn.id,
    // No rules have version 0, so a turn that was under way tells the GM that it starts again.
    rulesVersion: turn.frozen ? 0 : turn.rulesVersion,
    start: turn.start,
    // Such a turn can only be restarted, which fixes its terms afresh.
    frozen: turn.frozen && {
      pointy: false,
      ...turn.frozen,
      settings: record.settings,
      numbers: {},
      gridMiles: null,
      unit: 'miles',
      hexMiles: null,
      climate: null,
      season: 'spring',
    },
    answers: Object.fromEntries(answers.map(([question, answer]) => [reworded(question), answer])),
    asked: turn.asked.map(reworded),
    voided: turn.voided,
    locked: Object.keys(turn.rolledAs),
    edits,
    offered: {},
    told: {},
    suggestions: {},
    foreseen: [],
    lookups: {},
    decisions: [],
    stepIns: { asides: [], reveals: [] },
    rewound: null,
    following: null,
  };
}
