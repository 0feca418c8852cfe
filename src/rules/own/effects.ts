import {
  type Character,
  choose,
  chooseAsWished,
  count,
  type Fact,
  people,
  type Procedure,
  rollText,
} from '../../engine';
import {
  askAboutFall,
  drawFrom,
  entryScene,
  gather,
  howMany,
  isDead,
  provisionFacts,
  provisionsIn,
  wayFoundScene,
} from '../../engine/mechanics';
import { discover, findWay, learn } from '../../engine/travel';
import { sameHex } from '../../hex/hex';
import { isSurelyNobody } from '../../world/who-is-met';
import { isHarm, type KeptCounter, PARTY, shownAs, valueName } from './counters';
import { clamp } from './figures';
import type { Effect } from './file';
import { callPrefix, firstCalls, ruleOf } from './ids';
import { fieldOf, type Offer, offerId } from './offers';
import type { Host, Program, Routine } from './program';
import { throwAmounts } from './reader';
import { drawnKey, type Scope } from './scope';
import { type Counted, figureName, tell } from './sentences';
import type { Caller } from './takers';

/** How a step came to be run. */
export interface Call {
  caller?: Caller;
  depth: number;
  /** Given if what the step comes to is for a scene. */
  facts?: Fact[];
  /** Given under a roll of the GM's. However much harm comes of it, it is one hazard. */
  fate?: { isHazard: boolean };
}

/** One run of a step: by one traveller or the party, and one of its `times`. */
export interface StepRun {
  program: Program;
  host: Host;
  routine: Routine;
  id: string;
  scope: Scope;
  call: Call;
  /** The players see its dice, and may hear its name. */
  isOpen: boolean;
  play(program: Program, host: Host, routine: Routine, prefix: string, call: Call): Procedure<unknown>;
}

type Of<Kind extends Effect['do']> = Effect & { do: Kind };

/** Gives false once the turn has done all the work that it may, and tells the GM the first time. */
export function* spendWork(host: Host): Procedure<boolean> {
  if (host.work-- === 0) yield tell('tooMuchWork');
  return host.work >= 0;
}

function countHazard({ host, call: { fate } }: StepRun): void {
  if (!fate || fate.isHazard) return;
  fate.isHazard = true;
  count(host.turn, 'hazards');
}

function* callStep(
  run: StepRun,
  step: string | undefined,
  prefix: string,
  facts = run.call.facts,
): Procedure {
  const { program, host, scope, call } = run;
  const called = step !== undefined && program.routines.get(step);
  const caller = { who: scope.who };
  if (called)
    yield* run.play(program, host, called, prefix, { ...call, caller, depth: call.depth + 1, facts });
}

function* amountOf(
  run: StepRun,
  effect: Of<'change' | 'set' | 'move'>,
  id: string,
  open: boolean,
): Procedure<number> {
  const { program, routine } = run;
  const [amount, scope] = [program.amountOf(effect), { ...run.scope, thrown: new Map<string, number>() }];
  if (amount.dice(scope).length === 0) return amount.of(scope);
  // Dice that a column gives would name the true terrain.
  const isKnown = open && !['column', 'look-up'].includes(effect.amount.source?.from ?? '');
  yield* throwAmounts([amount], scope, { id, label: routine.name, rule: ruleOf(routine), open: isKnown });
  const [thrown, mean] = [amount.of(scope), amount.of({ ...scope, thrown: undefined })];
  // A poor roll can make a gain nothing, but not a loss.
  return effect.do !== 'set' && thrown * mean < 0 ? 0 : thrown;
}

/** `untold`: something else tells of it. */
type Telling = Pick<Counted, 'cause' | 'isEaten'> & { untold?: boolean };

function* report(facts: Counted): Procedure {
  const { counter } = facts;
  const shown = shownAs(counter);
  // The day tells of the weather, and a counter with no place on a sheet and no names is bookkeeping.
  if (shown === 'weather' || (!shown && !counter.names && !counter.secret && counter.owner !== 'hex')) return;
  if (counter.owner === 'traveller') yield tell('healthChanged', facts);
  // Whether a hex's count moved, and to what, would tell a lost party where it is.
  else if (counter.owner === 'hex')
    yield tell('countChanged', { ...facts, counter: { ...counter, secret: true } });
  else yield tell(shown === 'supply' ? 'supplyChanged' : 'countChanged', facts);
}

/** Moves a counter, tells of it, and asks the GM about anyone whom it brings to death's door. */
export function* changeCounter(
  host: Host,
  counter: KeptCounter,
  next: (value: number) => number,
  { id, who, key, ...telling }: { id: string; who?: Character; key: string } & Telling,
): Procedure {
  const { turn } = host;
  const isOwn = counter.owner === 'traveller';
  const changes: (Omit<Counted, 'who'> & { who: Character[] })[] = [];
  for (const owner of isOwn && !who ? people(turn.party) : [who]) {
    const at = isOwn && owner ? owner.id : counter.owner === 'hex' ? key : PARTY;
    const from = counter.of(turn, at);
    const to = next(from);
    counter.set(turn, at, to);
    const alike = changes.find((each) => each.from === from);
    if (alike && owner) alike.who.push(owner);
    else if (to !== from) changes.push({ counter, from, to, who: owner ? [owner] : [], ...telling });
  }
  if (counter.owner === 'hex' && !counter.secret)
    counter.set(turn, drawnKey(turn), next(counter.of(turn, drawnKey(turn))));
  for (const change of changes) {
    if (!telling.untold) yield* report(change);
    if (!isOwn || change.to < change.from || change.to < (counter.fatalAt ?? Infinity)) continue;
    for (const dying of change.who.filter((each) => !isDead(turn, each))) {
      const text = counter.secret
        ? `${dying.name} collapses.`
        : `${dying.name}’s ${counter.name} has reached ${figureName(change.to)}.`;
      yield* askAboutFall(turn, dying, { id: `${id}/fall`, when: host.when, text });
    }
  }
}

function* change(run: StepRun, effect: Of<'change' | 'set'>, id: string): Procedure {
  const { program, host, routine, scope, isOpen } = run;
  const counter = program.reader.counters.get(effect.counter);
  if (!counter || host.keepsCounters) return;
  const amount = yield* amountOf(run, effect, id, isOpen && !counter.secret);
  const next = (value: number): number =>
    effect.do === 'set' ? clamp(amount, counter.min, counter.max) : counter.after(value, amount);
  if (effect.do === 'change' && (isHarm(counter) ? amount > 0 : shownAs(counter) === 'supply' && amount < 0))
    countHazard(run);
  const cause = isOpen || counter.secret ? routine.name : undefined;
  // Who took a secret step is part of the secret.
  const who = counter.owner === 'traveller' || routine.shown !== 'secret' ? scope.who : undefined;
  const isEaten =
    counter.id === host.turn.food || program.reader.blocks.meals.some(({ supply }) => supply === counter.id);
  const { facts } = run.call;
  // A step that only sets a counter, such as a distance, comes to that number.
  if (effect.do === 'set' && !routine.roll)
    facts?.push({ label: counter.name, value: valueName(counter, next(0)) ?? figureName(next(0)) });
  yield* changeCounter(host, counter, next, {
    id,
    who,
    key: scope.where.key,
    cause,
    isEaten,
    untold: !!facts && counter.secret,
  });
}

function* draw(run: StepRun, { table, first = [] }: Of<'draw'>, id: string, prefix: string): Procedure {
  const { host, routine } = run;
  const occasion = { id, dark: host.dark, rule: ruleOf(routine) };
  let drawn = table === undefined ? undefined : yield* drawFrom(table, occasion);
  if (drawn?.draws.length === 0) yield tell('noSuchTable', routine.name);
  // Another table than the hex's may be of mishaps or finds, unless it has foes or the rules prepare for a meeting.
  if (!drawn?.draws.length || drawn.entry.foes || first.length > 0) count(host.turn, 'encounters');
  else if (provisionsIn(drawn) === 0) countHazard(run);
  if (!drawn?.draws.length)
    drawn = yield* drawFrom((yield* host.locate()).place.table, { ...occasion, id: `${id}/here` });
  const [facts, rations] = [
    howMany(drawn),
    run.program.reader.counters.has(host.turn.food) ? provisionsIn(drawn) : 0,
  ];
  if (drawn.entry.foes && host.meet) facts.push(...(yield* host.meet(drawn, id)));
  // The steps that go with the hex's table prepare for a meeting: a landslide is not surprised.
  const steps = table === undefined && isSurelyNobody(drawn.entry) ? [] : first;
  for (const call of firstCalls(prefix, steps)) yield* callStep(run, call.step, call.prefix, facts);
  const ownReaction = steps.includes('reaction');
  const scene = {
    ...entryScene(drawn, { ownReaction }),
    id,
    when: host.when,
    facts: [...facts, ...provisionFacts(rations)],
  };
  if ((yield* host.playScene(scene, { dismissible: true })) === 'played') yield* gather(host.turn, rations);
}

/** A hex is searched once a turn, however many find what it hides. */
export function* search(host: Host, id: string): Procedure {
  const { sightings, journey } = host.turn;
  if (sightings.some((each) => each.lesson === 'explored' && sameHex(each.hex, journey.position))) return;
  const scene = yield* discover(host.turn, (yield* host.locate()).place);
  if (scene) yield* host.playScene({ ...scene, id });
}

function* lookAround({ turn }: Host): Procedure {
  learn(turn, 'seen', { radius: 2 });
  learn(turn, 'danger', { radius: 1 });
  yield tell('lookedAround');
}

function* offer(run: StepRun, effect: Offer): Procedure {
  const { program, host, routine, scope, isOpen } = run;
  const id = offerId(run.id, effect);
  const [field, chooser] = [fieldOf(program, routine.id, effect, id), isOpen ? scope.who?.id : undefined];
  const chosen = yield* chooser && host.wished?.includes(id)
    ? chooseAsWished(field, chooser)
    : choose(field, chooser);
  const option = effect.options.find((each, index) => chosen === each.id || chosen === (index === 1));
  yield* callStep(run, option?.step, id);
}

function* say({ routine, scope, call }: StepRun, effect: Of<'tell'>, id: string): Procedure {
  // The dice come first, so that none are found in a traveller's name.
  const rolled = yield* rollText({ id, label: routine.name, rule: ruleOf(routine) }, effect.text);
  const harm = { id: `${id}/damage`, label: routine.name, rule: ruleOf(routine), dealing: true } as const;
  const text = (yield* rollText(harm, rolled.text, true)).text
    .replaceAll('{roll}', figureName(scope.roll))
    .replace(
      /(^|[.!?] )?\{who\}/g,
      (_, opening?: string) =>
        `${opening ?? ''}${scope.who?.name ?? (opening === undefined ? 'the party' : 'The party')}`,
    );
  call.facts?.push({ label: routine.name, value: text });
  if (effect.to === 'players') yield tell('told', text);
  else if (!call.facts) yield tell('toldGm', text);
}

function* move(run: StepRun, effect: Of<'move'>, id: string): Procedure {
  const amount = yield* amountOf(run, effect, id, run.isOpen);
  if (amount < 0) countHazard(run);
  run.host.gainMovement(amount);
}

function* regainWay(host: Host, id: string): Procedure {
  host.holdCourse();
  const text = yield* findWay(host.turn);
  if (text) yield* host.playScene(wayFoundScene(host.turn, id, host.when, text));
}

function* playEffect(run: StepRun, effect: Effect, id: string, prefix: string): Procedure {
  const { host } = run;
  switch (effect.do) {
    case 'change':
    case 'set':
      return yield* change(run, effect, id);
    case 'move':
      return yield* move(run, effect, id);
    case 'stop':
      return host.stop();
    case 'stray':
      return host.stray();
    case 'find-way':
      return yield* regainWay(host, id);
    case 'draw':
      return yield* draw(run, effect, id, prefix);
    case 'reveal':
      return yield* effect.what === 'hidden' ? search(host, id) : lookAround(host);
    case 'run':
      return yield* callStep(run, effect.step, prefix);
    case 'offer':
      return yield* offer(run, effect);
    case 'tell':
      return yield* say(run, effect, id);
  }
}

export function* playEffects(run: StepRun, effects: readonly Effect[]): Procedure {
  const { id, host, routine } = run;
  const band = routine.bands.findIndex((each) => each.effects === effects);
  for (const [index, effect] of effects.entries())
    if (yield* spendWork(host))
      yield* playEffect(run, effect, `${id}/effect-${band}-${index}`, callPrefix(id, effects, index));
}
