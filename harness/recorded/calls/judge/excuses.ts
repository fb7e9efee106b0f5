import { troubleSymptoms } from '../../../grading/charges';
import { onceFor } from '../../../system/once';
import { type Call, isLook, isThrow, looksAt, type Plan, RESULT, stateOf, variableIn } from '../cases';
import { numberIn } from '../java-text';
import { kindOf, orderOf, outcomeOf, signOf } from '../kinds';
import { isRight, type Trial } from './trials';

// A wrong call that leans on a faulty member is excused, unless something shows that the member did no harm this time.

export const WRONG_VALUE = 'value';

/** How a trial went wrong: by not throwing as it should, by a crash or a hang, or by a value. */
export function symptomOf({ expected, seen, wrong }: Trial): string {
  if (!wrong.includes(RESULT)) return WRONG_VALUE;
  if (isThrow(expected[RESULT])) return `never ${expected[RESULT]}`;
  return troubleSymptoms(seen[RESULT]?.trouble)[0] ?? WRONG_VALUE;
}

/** Whether an earlier call may have done unseen harm. One that only goes wrong when it should refuse does none otherwise. */
export function mayHaveSpoilt(faults: Trial[], { acts }: Trial): boolean {
  return acts.some(({ member, outcome }) =>
    faults.some(({ call, before, expected }) => call.member === member && outcomeOf(before, expected) === outcome),
  );
}

/** The same for two calls of a member that any code is likely to treat alike. */
function situationOf({ before }: Trial, target: string | undefined, args: string[]): string {
  const state = stateOf(before, target);
  const numbers = (texts: string[]): string[] => texts.filter((text) => numberIn(text) !== undefined);
  const described = args.map((arg) => {
    const other = stateOf(before, arg);
    if (other.length > 0) return `${numbers(other).map(kindOf).join()} ${orderOf(other, state)}`;
    return `${kindOf(arg)} ${orderOf(
      numbers(state).map(() => arg),
      numbers(state),
    )}`;
  });
  return [...numbers(state).map(kindOf), ...described].join(';');
}

/** Whether a method was always right with such objects and arguments as this trial could have handed on to it. */
export function isClearedByItsTrials(trial: Trial, ofCallee: Trial[]): boolean {
  const { call, earlier } = trial;
  const callee = ofCallee[0]?.call.member;
  if (!callee) return false;
  const isOwner = (name?: string): boolean =>
    earlier.some((it) => name && it.variable === name && it.member.returns === callee.owner);
  const targets = callee.isStatic ? [undefined] : [call.target, ...call.args].filter(isOwner);
  const given = callee.params.map((type) => call.args.filter((_, index) => call.member.params[index] === type));
  if (targets.length === 0 || given.some((choices) => choices.length !== 1)) return false;
  return targets.every((target) => {
    const args = given.flat().map((arg) => (arg === target ? (call.target ?? arg) : arg));
    const situation = situationOf(trial, target, args);
    const alike = ofCallee.filter((it) => situationOf(it, it.call.target, it.call.args) === situation);
    return alike.length > 0 && alike.every(isRight);
  });
}

/** Knows the states that the solution's objects were seen in, so as to tell a badly made object from a wrong answer. */
class States {
  private readonly known = new Set<string>();

  constructor(private readonly plan: Plan) {
    for (const { calls, expected } of plan.cases) {
      for (const effect of expected.flat()) {
        const shown = calls.filter(({ variable }) => stateOf(effect, variable).length > 0);
        for (const call of shown) this.known.add(this.keyOf(call, (label) => effect[label]));
      }
    }
  }

  /** Whether the maker's faults are not of a kind that could have left this trial's objects as they are. */
  clearsMaker(trial: Trial, ofMaker: Trial[]): boolean {
    const faults = ofMaker.filter((it) => !isRight(it) && symptomOf(it) === WRONG_VALUE);
    const type = ofMaker[0]?.call.member.returns;
    if (trial.wrong.includes(RESULT)) return trial.call.variable !== undefined && !trial.seen[RESULT]?.trouble;
    const readerOf = (label: string): string => label.slice(variableIn(label).length);
    const spoilt = new Set(faults.flatMap(({ wrong }) => wrong.filter(isLook).map(readerOf)));
    return [...trial.earlier, trial.call].some((object) => {
      const labels = trial.wrong.filter((label) => variableIn(label) === object.variable);
      if (labels.length === 0 || object.member.returns !== type) return false;
      // A new object's maker cannot change an old one.
      if (trial.call.variable && object !== trial.call) return true;
      if (!labels.some((label) => spoilt.has(readerOf(label)))) return true;
      const signs = ({ expected }: Trial, { variable }: Call): string => stateOf(expected, variable).map(signOf).join();
      const alike = faults.filter((it) => signs(it, it.call) === signs(trial, object));
      return this.isSound(trial, object) && !alike.some((it) => this.isSound(it, it.call));
    });
  }

  /** Whether a call that should throw made a valid object, where the maker's own failures to throw make invalid ones. */
  isValidDespite(trial: Trial, ofMaker: Trial[]): boolean {
    const alike = ofMaker.filter((it) => symptomOf(it) === symptomOf(trial));
    const isValid = (it: Trial): boolean => it.call.variable !== undefined && this.isSound(it, it.call);
    return isThrow(trial.expected[RESULT]) && isValid(trial) && alike.filter(isValid).length < alike.length / 2;
  }

  /** Whether the submission's object is in a state that one of the solution's can be in. */
  private isSound({ seen }: Trial, object: Call): boolean {
    return this.known.has(this.keyOf(object, (label) => seen[label]?.text));
  }

  private keyOf(object: Call, shown: (label: string) => string | undefined): string {
    const looks = looksAt(this.plan.readers, object).filter(({ readers }) => !readers[0]?.isSummary);
    return [object.member.returns, ...looks.map(({ label }) => numberIn(shown(label)) ?? shown(label))].join();
  }
}

export const statesIn = onceFor((plan: Plan) => new States(plan));
