import { Charges, troubleSymptoms } from '../../../grading/charges';
import { GAME_WORDING } from '../../../model/recorded';
import type { Plan } from '../plan';
import { numberIn } from '../reading/words';
import { shortfall } from './draw-counts';
import { Formulas } from './formulas';
import type { GameVerdict, LogicFault, Verdict } from './judge';

const formulasOfPlans = new WeakMap<Plan, Formulas>();

function spoils({ golden }: Plan, cause: string, checkId: string): boolean {
  return golden.spoils[cause]?.includes(checkId) ?? false;
}

/**
 * The earlier fault of a game that this one follows from. A wrong value or phrase leaves the game in step, so judging
 * goes on. A later number is then a mistake of its own if it does not follow from the student's earlier ones; where that
 * cannot be told, if no mutant of the earlier check spoils it.
 */
function causeInGame(fault: LogicFault, { faults, game, shown }: GameVerdict, plan: Plan): LogicFault | undefined {
  const earlier = faults.slice(0, faults.indexOf(fault)).filter(({ check }) => check !== GAME_WORDING);
  const isInStep =
    fault.followsAgreement &&
    shortfall(game, fault.wanted.line, fault.given.line) >= 0 &&
    (fault.kind === 'value' || earlier.every(({ kind }) => kind !== 'swapped'));
  if (earlier.length === 0 || !isInStep || fault.check === GAME_WORDING) return earlier[0];
  const spoiler = earlier.find(({ check }) => check === fault.check || spoils(plan, check, fault.check));
  if (fault.kind !== 'value' || earlier.some(({ kind }) => kind !== 'value')) return spoiler;

  if (!formulasOfPlans.has(plan)) formulasOfPlans.set(plan, new Formulas(plan));
  const follows = formulasOfPlans
    .get(plan)
    ?.explain(fault.wanted, game.golden.steps, (step) => shown.get(step) ?? step.values);
  if (follows === undefined) return spoiler;
  return follows ? (spoiler ?? earlier[0]) : undefined;
}

/** What all these wrong numbers have in common: they are the same number, or are off by the same. */
function marksOf(faults: LogicFault[]): string[] {
  const marks = faults.map(({ wrong }) => {
    const [wanted, given] = [numberIn(wrong?.wanted.text ?? ''), numberIn(wrong?.given.text ?? '')];
    return Number.isNaN(wanted - given) ? [] : [`is ${given}`, `off by ${given - wanted}`];
  });
  return (marks[0] ?? []).filter((mark) => marks.every((others) => others.includes(mark)));
}

/** Each mistake is paid for once. Gives each fault that is no mistake of its own, with the check that pays for it. */
export function causesOf({ games }: Verdict, plan: Plan): Map<LogicFault, string> {
  const causes = new Map<LogicFault, string>();
  const charges = new Charges();
  for (const game of games) {
    for (const fault of game.faults) {
      const symptoms = fault.given.kind === 'trouble' ? troubleSymptoms(game.game.transcript.ending) : [];
      const earlier = causeInGame(fault, game, plan);
      if (!earlier) charges.charge(fault.check, symptoms);
      const cause = earlier ? (causes.get(earlier) ?? earlier.check) : charges.causeOf(symptoms);
      if (cause && (earlier || cause !== fault.check)) causes.set(fault, cause);
    }
  }

  // One wrong variable can first show in one line in some games, and in another line in others.
  const own = games.flatMap(({ faults }) => faults).filter((fault) => !causes.has(fault));
  const soonestFirst = new Set(own.toSorted((a, b) => a.wanted.line - b.wanted.line).map(({ check }) => check));
  const paying: string[] = [];
  for (const checkId of soonestFirst) {
    const faultsOf = (id: string): LogicFault[] => own.filter(({ check }) => check === id);
    const isRare = faultsOf(checkId).every((fault) =>
      games.some(({ seen }) => [...seen].some(({ form }) => form === fault.wanted.form)),
    );
    const isAlike = (id: string): boolean =>
      spoils(plan, id, checkId) && marksOf([...faultsOf(id), ...faultsOf(checkId)]).length > 0;
    const cause = isRare ? paying.find(isAlike) : undefined;
    if (!cause) paying.push(checkId);
    for (const fault of cause ? faultsOf(checkId) : []) causes.set(fault, cause as string);
  }
  return causes;
}
