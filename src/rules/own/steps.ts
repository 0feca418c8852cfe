import { shownBy } from '../../dice/plain';
import { type Character, count, type Procedure, throwFaces, totalOf } from '../../engine';
import { makeCheck, resultOf } from '../../engine/mechanics';
import { shownAs } from './counters';
import { numberOf } from './figures';
import type { Effect } from './file';
import { askAhead } from './foresight';
import { type Call, playEffects, spendWork, type StepRun } from './effects';
import { ruleOf, runId } from './ids';
import { attemptOf, type Host, type Program, type Routine, timesOf } from './program';
import { byId, throwAmounts } from './reader';
import { bandAt, type Rolling, type RollTerms } from './rolls';
import { type Scope, scopeOf } from './scope';
import { figureName, tell } from './sentences';
import { takersOf } from './takers';

// Plays steps in whatever day the host gives them.

/** How deep steps may run steps. The reader refuses a loop; this holds even without it. */
const DEEPEST_CALL = 12;

interface Rolled {
  band: number;
  total: number;
}

/** `seen` is given for an open roll: its terms as the party reckons them. */
function* rollForGm(
  id: string,
  routine: Routine,
  rolling: Rolling,
  scope: Scope,
  seen: RollTerms | undefined,
): Procedure<Rolled> {
  const { reading, modifiers, target } = rolling.termsIn(scope);
  const read = (faces: number[]): Rolled => ({
    band: bandAt(routine.bands, resultOf(reading, shownBy(reading.plain, faces), modifiers, target)),
    total: totalOf({ scoring: reading.plain }, faces, modifiers),
  });
  function worded(faces: number[]): string {
    const { band } = read(faces);
    const total = totalOf({ scoring: reading.plain }, faces, seen?.modifiers ?? modifiers);
    return routine.bands.length > 1 ? `${total}: ${routine.bands[band]?.name}` : String(total);
  }
  const occasion = {
    id: `${id}/d${reading.sides}`,
    label: routine.name,
    rule: ruleOf(routine),
    open: !!seen,
  };
  return read(yield* throwFaces(occasion, reading.count, reading.sides, worded));
}

function* roll(run: StepRun, rolling: Rolling, reckoned: Scope): Procedure<Rolled> {
  const { program, id, routine, scope, isOpen } = run;
  const [{ who }, known] = [scope, program.open.routines.get(routine.id)];
  // Dice in a target would show the players what it is.
  yield* throwAmounts(rolling.quantitiesIn(scope), scope, { id, label: routine.name, rule: ruleOf(routine) });
  if (!who || routine.who.kind === 'gm')
    return yield* rollForGm(
      id,
      routine,
      rolling,
      scope,
      isOpen ? known?.rolling?.termsIn(reckoned) : undefined,
    );
  // Being asked for a die that the party could not expect would give a secret away.
  const isExpected = known?.mayHold.here(reckoned) && scope.time <= timesOf(known, reckoned);
  const seen = isExpected ? known?.rolling?.termsIn(reckoned) : undefined;
  const attempt = attemptOf(id, routine, { who, time: scope.time }, rolling.termsIn(scope), seen);
  const { margin, total } = yield* makeCheck(attempt);
  return { band: bandAt(routine.bands, margin), total };
}

/** Whether a band brings in food, by itself or by a step that it runs. A role's roll counts for any supply. */
function isForage({ program, host, routine: { who } }: StepRun, effects: readonly Effect[]): boolean {
  const isGain = (effect: Effect): boolean => {
    const counter = effect.do === 'change' && program.reader.counters.get(effect.counter);
    if (!counter || (counter.id !== host.turn.food && !('role' in who && shownAs(counter) === 'supply')))
      return false;
    const { base, source, factor = 1 } = effect.amount;
    return numberOf(source && numberOf(base) === 0 ? factor : base) > 0;
  };
  const within = (effect: Effect): Effect[] =>
    effect.do === 'run'
      ? (program.routines.get(effect.step)?.bands.flatMap((band) => band.effects) ?? [])
      : [effect];
  return effects.flatMap(within).some(isGain);
}

function* take(run: StepRun, reckoned: Scope, isUnheld: boolean): Procedure {
  const { program, host, routine, scope, call } = run;
  const { rolling, bands, name, who } = routine;
  const { band, total } = rolling && !isUnheld ? yield* roll(run, rolling, reckoned) : { band: 0, total: 0 };
  const { name: result = '', effects = [] } = bands[band] ?? {};
  scope.roll = total;
  if (isUnheld && effects.length > 0 && 'role' in who) {
    const role = byId(program.reader.blocks.roles, who.role)?.name ?? who.role;
    yield tell('unheld', { step: name, role, band: result });
  }
  if (call.facts && (bands.length > 1 || (rolling && !effects.some((effect) => effect.do === 'tell')))) {
    const label = scope.who && who.kind !== 'gm' ? `${name}: ${scope.who.name}` : name;
    call.facts.push({ label, value: bands.length > 1 ? result : figureName(total) });
  }
  if (effects.length === 0) return;
  if (rolling && call.depth === 0 && isForage(run, effects)) count(host.turn, 'foraged');
  // What the GM's die brings on the way can be a hazard. What it uses up at camp is not.
  const isFate = rolling && who.kind === 'gm' && call.depth === 0 && routine.when !== 'camp';
  yield* playEffects(isFate ? { ...run, call: { ...call, fate: { isHazard: false } } } : run, effects);
}

/** Gives whether its tests held for anyone. `prefix` names this point in the turn. */
export function* playStep(
  program: Program,
  host: Host,
  routine: Routine,
  prefix: string,
  call: Call = { depth: 0 },
): Procedure<boolean> {
  if (call.depth > DEEPEST_CALL || !(yield* spendWork(host))) return false;
  let footing = yield* host.locate();
  const isOpen = routine.shown === 'open' && program.open.routines.has(routine.id);
  const takers = takersOf(program, routine, scopeOf(host, footing.reckoned), call.caller);
  const isUnheld = takers.length === 0 && routine.who.kind === 'best';
  const repeats: [Character | undefined, number][] = [];
  for (const who of isUnheld ? [undefined] : takers) {
    const scope = scopeOf(host, footing.truth, who, new Map());
    if (!routine.holds(scope)) continue;
    const occasion = { id: runId(prefix, routine.id, 0, who), label: routine.name, rule: ruleOf(routine) };
    if (routine.repeats) yield* throwAmounts([routine.repeats], scope, occasion);
    repeats.push([who, timesOf(routine, scope)]);
  }
  const most = Math.max(0, ...repeats.map(([, times]) => times));
  for (let time = 1; time <= most; time++)
    for (const [who, times] of repeats) {
      // An earlier time may have killed them.
      if (time > times || (who && !host.turn.party.characters.includes(who))) continue;
      if (!(yield* spendWork(host))) return true;
      if (time > 1 || who !== repeats[0]?.[0]) footing = yield* host.locate();
      const scope = { ...scopeOf(host, footing.truth, who, new Map()), time };
      const id = runId(prefix, routine.id, time, who);
      const run: StepRun = { program, host, routine, id, scope, call, isOpen, play: playStep };
      yield* take(run, { ...scope, where: footing.reckoned }, isUnheld);
    }
  return repeats.length > 0;
}

/** Gives those whose tests did not hold. */
export function* playSteps(
  program: Program,
  host: Host,
  routines: readonly Routine[],
  prefix: string,
): Procedure<Routine[]> {
  const passedOver: Routine[] = [];
  for (const routine of routines)
    if (!(yield* playStep(program, host, routine, prefix))) passedOver.push(routine);
  return passedOver;
}

/** For steps at a later point in the turn: any of their dice that were not foreseen are first asked for together. */
export function* askAndPlay(
  program: Program,
  host: Host,
  routines: readonly Routine[],
  prefix: string,
): Procedure {
  if (routines.some(({ id }) => program.open.asking.has(id))) {
    const ahead = routines.map(({ id }) => ({ step: id, prefix }));
    yield* askAhead(program, scopeOf(host, (yield* host.locate()).reckoned), ahead);
  }
  yield* playSteps(program, host, routines, prefix);
}
