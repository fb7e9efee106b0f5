import type { Candidate } from '../../../model/candidate';
import { isStall } from '../../../model/transcript';
import { onceFor } from '../../../system/once';
import type { Look, Member, Plan } from '../cases';
import type { Tolerances } from '../differences';
import { perform, type Sightings } from '../perform';
import { sharedBatchesOf } from '../scripts';
import { type Detours, type Stage, stageFor } from '../stage';
import { detoursFor } from './fields';
import { isReadersFault, reworded } from './readers';
import { sharedReadersIn, withoutSharing } from './sharing';
import { isRight, type Trial, trialOfLook, trialsOf, type Trust, wrongLooks } from './trials';

/** What a submission was seen to do, with the faults of its readers and makers kept out of the other members' trials. */
export interface Evidence {
  stage: Stage;
  /** For each member, the shortest first. */
  trials: Trial[];
  /** Readers that a maker was wrong through, where it could not be told which of the two is at fault. */
  doubtful: Set<Member>;
  /** The classes whose objects still share a field. */
  sharing: Set<string>;
}

function hasStalled(seen: Sightings[][]): boolean {
  return seen.flat().some((it) => Object.values(it).some(({ trouble }) => trouble && isStall(trouble)));
}

function lookTrials(trials: Trial[], isWanted: (look: Look, trial: Trial) => boolean): Trial[] {
  return trials.flatMap((trial) =>
    wrongLooks(trial).flatMap((look) => (isWanted(look, trial) ? trialOfLook(trial, look) : [])),
  );
}

function badlyMade(trials: Trial[]): Look[] {
  return trials.filter(({ call }) => call.member.isMaker).flatMap(wrongLooks);
}

/** Runs the plan, and then again round each fault that would spoil the view of the rest. */
export class Inquiry {
  private stage: Stage;
  private seen: Sightings[][] = [];
  /** The cases that were run on objects whose fields were put right. */
  private readonly mended = new Set<number>();
  /** Wrong trials that the later runs steer round. */
  private readonly setAside: Trial[] = [];
  private readonly trustingWalksOf = onceFor((seen: Sightings[][]) => this.walksOf(seen));

  constructor(
    private readonly candidate: Candidate,
    private readonly plan: Plan,
    private readonly tolerances: Tolerances,
  ) {
    this.stage = stageFor(candidate, plan.readers);
  }

  async gather(): Promise<Evidence> {
    await this.runWith({});
    const trials = this.trials().flat();
    const isWhole = this.plan.members.every((member) => member.isStatic || this.stage.binder.bind(member));
    if (isWhole && trials.every(isRight)) return { stage: this.stage, trials, doubtful: new Set(), sharing: new Set() };

    await this.countLaps();
    const detours = await detoursFor(this.stage, this.plan, this.trials());
    const sharing = await this.unshare(detours);
    await this.readFields(detours);
    await this.mendObjects(detours);
    const believed = this.throughSoundReaders(detours);
    const readers = badlyMade(believed).flatMap((look) => look.readers.slice(-1).filter((it) => !it.isSummary));
    const doubtful = readers
      .map(({ member }) => member)
      .filter((it) => !detours.mends.has(it) && !detours.standIns.has(it));
    const all = [...this.setAside, ...believed].sort(
      (a, b) => Number(a.isMended ?? false) - Number(b.isMended ?? false),
    );
    return { stage: this.stage, trials: all, doubtful: new Set(doubtful), sharing };
  }

  private async runWith(change: Partial<Stage>): Promise<void> {
    this.stage = { ...this.stage, ...change };
    this.seen = await perform(this.stage, this.plan.cases, sharedBatchesOf(this.stage, this.plan));
  }

  private walks(trusts?: Trust): Trial[][] {
    return trusts ? this.walksOf(this.seen, trusts) : this.trustingWalksOf(this.seen);
  }

  private walksOf(seen: Sightings[][], trusts?: Trust): Trial[][] {
    return trialsOf(this.plan, seen, this.tolerances, trusts).map((trials, index) =>
      this.mended.has(index) ? trials.map((trial) => ({ ...trial, isMended: true })) : trials,
    );
  }

  /** For each case, the calls that were made from a right start. */
  private trials(trusts?: Trust): Trial[][] {
    return this.walks(trusts).map((trials) => trials.filter(({ isSetup }) => !isSetup));
  }

  /** A build that counts laps stops an endless loop at once, so the member can still be tried with other values. */
  private async countLaps(): Promise<void> {
    const playable = hasStalled(this.seen) && (await this.candidate.mutant([]));
    if (playable) await this.runWith({ playable });
  }

  /** Gives the classes whose objects could not be made to stop sharing a field. */
  private async unshare(detours: Detours): Promise<Set<string>> {
    const proofs = this.trials()
      .flat()
      .filter((trial) => sharedReadersIn(trial).length > 0);
    const shared = proofs.flatMap(sharedReadersIn);
    if (shared.length === 0) return new Set();
    const playable = await withoutSharing(this.stage.binder, this.plan, shared, detours);
    if (playable) await this.runWith({ playable });
    this.setAside.push(...proofs);
    const still = this.trials().flat().flatMap(sharedReadersIn);
    return new Set(still.map(({ owner }) => owner));
  }

  private async readFields({ standIns }: Detours): Promise<void> {
    if (standIns.size === 0) return;
    const isStoodIn = ({ readers }: Look): boolean =>
      readers.length === 1 && readers.every((it) => standIns.has(it.member));
    const misread = lookTrials(this.trials().flat(), isStoodIn);
    await this.runWith({ detours: { standIns, mends: new Map() } });
    // Where the field is wrong too, the look proves nothing against the reader.
    const key = ({ earlier, call }: Trial): string => JSON.stringify([earlier, call]);
    const stillWrong = new Set(lookTrials(this.trials().flat(), isStoodIn).map(key));
    this.setAside.push(...misread.filter((trial) => !stillWrong.has(key(trial))));
  }

  /** Runs the cases whose objects were made wrongly again, with their fields set right. */
  private async mendObjects(detours: Detours): Promise<void> {
    if (detours.mends.size === 0) return;
    const trials = this.trials(({ readers }) => !readers[0]?.isSummary);
    if (badlyMade(trials.flat()).length === 0) return;
    const spoilt = [...this.plan.cases.entries()].filter(
      ([index, { setup }]) => setup > 0 && trials[index]?.length === 0,
    );
    const seen = await perform(
      { ...this.stage, detours },
      spoilt.map(([, it]) => it),
    );
    this.seen = [...this.seen];
    for (const [at, [index]] of spoilt.entries()) {
      this.seen[index] = seen[at] ?? [];
      this.mended.add(index);
    }
  }

  /** Convicts the readers that are wrong about right objects, and gives the trials as they look without them. */
  private throughSoundReaders(detours: Detours): Trial[] {
    const trials = this.trials().flat();
    const misread = lookTrials(this.walks().flat(), (look, trial) => isReadersFault(trial, look, detours));
    this.setAside.push(...misread);
    const faulty = new Set(misread.map(({ call }) => call.member));
    const isAlone = (member: Member): boolean => this.plan.readers[member.owner]?.length === 1;
    for (const member of [...faulty].filter(isAlone)) {
      this.seen = reworded(member, this.plan, this.seen, trials);
      faulty.delete(member);
    }
    return this.trials(({ readers }) => !readers.some(({ member }) => faulty.has(member))).flat();
  }
}
