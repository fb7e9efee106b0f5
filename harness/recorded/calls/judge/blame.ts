import { type MethodCode, sourceOf } from '../../../grading/hints/source';
import type { CodePlace } from '../../../model/transcript';
import { isCensus, isThrow, LITERAL, type Member, type Plan, RESULT, signatureOf } from '../cases';
import { Reach } from '../reach';
import { dependsOn } from './consequences';
import type { Evidence } from './evidence';
import { isClearedByItsTrials, mayHaveSpoilt, statesIn, symptomOf, WRONG_VALUE } from './excuses';
import { isIdle, isUnwritten } from './stubs';
import { isRight, type Trial } from './trials';

/** Why a wrong trial is not its own member's fault. */
export interface Excuse {
  cause: Member;
  /** A method that both lean on, and no right member does. */
  helper?: MethodCode;
}

/** How one member did. */
export interface Standing {
  member: Member;
  right: Trial[];
  /** Wrong by its own fault, the shortest first. */
  faults: Trial[];
  excuses: Excuse[];
}

/** Lays each wrong trial at the door of one member. Those that others lean on are judged first. */
export class Blame {
  readonly standings: Standing[];
  readonly reach: Reach;
  private readonly trials: Map<Member, Trial[]>;

  constructor(
    private readonly plan: Plan,
    private readonly evidence: Evidence,
  ) {
    this.reach = new Reach(evidence.stage.binder, plan.members);
    const members = plan.members.filter(({ name }) => name !== LITERAL);
    this.trials = new Map(
      members.map((member) => [member, evidence.trials.filter(({ call }) => call.member === member)]),
    );
    this.standings = members.map((member) => ({
      member,
      right: this.trialsOf(member).filter(isRight),
      faults: [],
      excuses: [],
    }));
    const inOrder = this.standings.toSorted((a, b) => this.rankOf(a.member) - this.rankOf(b.member));
    const wrong = inOrder.flatMap((standing) =>
      this.trialsOf(standing.member)
        .filter((it) => !isRight(it))
        .map((trial) => ({ trial, standing })),
    );
    wrong.sort((a, b) => a.trial.acts.length - b.trial.acts.length);
    for (const { trial, standing } of wrong) this.judge(trial, standing);
  }

  /** A faulty member that the lines depend on. One that is not written explains nothing: the work is missing. */
  causeAt(places: CodePlace[]): Member | undefined {
    const { binder } = this.evidence.stage;
    return this.standings.find(({ member, faults }) => {
      const code = faults.length > 0 && !isUnwritten(member, binder) && this.reach.codeOf(member);
      return code && dependsOn(places, code, sourceOf(binder.candidate));
    })?.member;
  }

  private trialsOf(member: Member): Trial[] {
    return this.trials.get(member) ?? [];
  }

  /** How many of the listed members it calls. A maker comes before other members that call as many. */
  private rankOf(member: Member): number {
    const called = [...this.trials.keys()].filter((other) => other !== member && this.reach.calls(member, other));
    return called.length * 2 + (member.isMaker ? 0 : 1);
  }

  private judge(trial: Trial, standing: Standing): void {
    const charged = this.standings.filter((other) => other !== standing && other.faults.length > 0);
    const idle = trial.acts.find(
      ({ member }) => member !== standing.member && isIdle(member, this.evidence.stage.binder),
    );
    const excuse = idle ? { cause: idle.member } : charged.map((other) => this.excuseFrom(other, trial)).find(Boolean);
    if (excuse) standing.excuses.push(excuse);
    else standing.faults.push(trial);
  }

  private excuseFrom(other: Standing, trial: Trial): Excuse | undefined {
    const cause = other.member;
    if (mayHaveSpoilt(other.faults, trial) || this.isSpoiltBy(other, trial)) return { cause };
    // Where two checks list one method, each has its own part of the method's work.
    if (signatureOf(cause) === signatureOf(trial.call.member)) return undefined;
    if (!this.couldBringAbout(other, trial)) return undefined;
    if (this.reach.calls(trial.call.member, cause)) return { cause };
    const helper = this.suspectHelper(cause, trial);
    return helper && { cause, helper };
  }

  /** Whether the trial's objects, or the view of them, cannot be relied on after this maker's fault. */
  private isSpoiltBy({ member: maker, faults }: Standing, { earlier, call, looks, wrong }: Trial): boolean {
    if (!maker.isMaker) return false;
    const { sharing, doubtful } = this.evidence;
    const objects = [...earlier, call].filter(({ member }) => member.returns === maker.returns);
    if (sharing.has(maker.returns) && objects.length > 1) return true;
    const counts = isCensus(call.member) && objects.length > 0 && !call.variable;
    if (doubtful.has(call.member) || (counts && faults.some((it) => symptomOf(it) === WRONG_VALUE))) return true;
    const readers = wrong.map((label) => looks.find((look) => look.label === label)?.readers.at(-1));
    const isDoubtful = (reader?: { member: Member }): boolean => reader !== undefined && doubtful.has(reader.member);
    return readers.some(isDoubtful) && readers.every((reader) => isDoubtful(reader) || reader?.isSummary);
  }

  private couldBringAbout({ member: cause, faults }: Standing, trial: Trial): boolean {
    const caller = trial.call.member;
    const symptom = symptomOf(trial);
    const symptoms = new Set(faults.map(symptomOf));
    if (!cause.isMaker && this.reach.forwards(caller, cause) && isClearedByItsTrials(trial, this.trialsOf(cause)))
      return false;
    if (symptom !== WRONG_VALUE && symptoms.has(symptom))
      return !cause.isMaker || !statesIn(this.plan).isValidDespite(trial, faults);
    if (/\bcatch\b/.test(this.reach.codeOf(caller)?.body.text ?? '') && [...symptoms].some((it) => it !== WRONG_VALUE))
      return true;
    if (!symptoms.has(WRONG_VALUE)) return false;
    // A wrong answer can lead to a crash, and a wrong number or boolean can mislead a test of whether to throw.
    const misleads = isThrow(trial.expected[RESULT]) ? /^(?!void)[a-z]/.test(cause.returns) : cause.returns !== 'void';
    if (!cause.isMaker) return symptom === WRONG_VALUE || misleads;
    return !isThrow(trial.expected[RESULT]) && !statesIn(this.plan).clearsMaker(trial, this.trialsOf(cause));
  }

  private suspectHelper(cause: Member, trial: Trial): MethodCode | undefined {
    const caller = trial.call.member;
    const members = [...this.trials.keys()];
    const isSound = (member: Member): boolean =>
      this.trialsOf(member).length > 0 && this.trialsOf(member).every(isRight);
    const isValue = symptomOf(trial) === WRONG_VALUE;
    return [...this.reach.of(caller)].find((helper) => {
      if (!this.reach.of(cause).has(helper) || members.some((member) => this.reach.codeOf(member) === helper))
        return false;
      const throws = /\bthrow\b/.test(helper.body.text);
      const isGuard = throws && /\bvoid\b/.test(helper.header.text) && !/[^=!<>]=(?!=)/.test(helper.body.text);
      const mayDecide = throws || /\bboolean\b/.test(helper.header.text) || trial.seen[RESULT]?.trouble !== undefined;
      if (isValue ? isGuard : !mayDecide) return false;
      if (cause.isMaker) return true;
      // A helper that is only reached through another listed member is that member's business.
      const users = members.filter((member) => this.reach.of(member).has(helper));
      return !users.some(
        (user) => (isValue && isSound(user)) || (this.reach.calls(caller, user) && this.reach.calls(cause, user)),
      );
    });
  }
}
