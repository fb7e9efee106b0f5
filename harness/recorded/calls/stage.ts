import type { Candidate, Dice, Playable } from '../../model/candidate';
import { Binder } from './binding';
import type { Member, Readers } from './cases';
import { classesWithState } from './statics';

/** Ways round the faults of a class's readers and constructor. Each names a field, by its reader. */
export interface Detours {
  /** The reader is wrong, so the field is read in its place. */
  standIns: Map<Member, string>;
  /** The constructor is wrong, so the field is set to what the reader should give. */
  mends: Map<Member, string>;
}

/** What the cases are run on. */
export interface Stage {
  playable: Playable;
  binder: Binder;
  readers: Readers;
  /** The classes that are loaded anew for each case. */
  stateful: Set<string>;
  detours?: Detours;
  dice?: Dice;
}

export function stageFor(candidate: Candidate, readers: Readers): Stage {
  return { playable: candidate, binder: new Binder(candidate), readers, stateful: classesWithState(candidate) };
}
