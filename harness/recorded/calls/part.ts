import type { CallsSpec } from '../../model/recorded';
import type { Part } from '../part';
import { LITERAL, NEW } from './cases';
import { planIn } from './golden';
import { Blame } from './judge/blame';
import { Inquiry } from './judge/evidence';
import { Outcomes } from './judge/outcomes';

/** Judges a submission's classes by the recorded calls. */
export function callsPart(spec: CallsSpec, goldenText: string): Part {
  const plan = planIn(goldenText);
  const members = plan.members.filter(({ name }) => name !== LITERAL);
  return {
    async examine(candidate) {
      const evidence = await new Inquiry(candidate, plan, spec.checks).gather();
      const { binder } = evidence.stage;
      const blame = new Blame(plan, evidence);
      const outcomes = new Outcomes(plan, binder, blame);
      const standIns = [...(evidence.stage.detours?.standIns ?? [])];
      return {
        outcomes: Object.fromEntries(Object.keys(spec.checks).map((id) => [id, outcomes.of(id)])),
        causeAt: (places) => blame.causeAt(places)?.check,
        method: [
          `The classes were tried in ${plan.cases.length} short runs of calls, recorded from the solution.`,
          ...standIns.map(
            ([{ name }, field]) => `Since ${name} is wrong or missing, the field ${field} was read in its place.`,
          ),
        ],
        expectedMembers: members.map(
          ({ owner, name }) => `${binder.nameOf(owner)}.${name === NEW ? binder.nameOf(owner) : name}`,
        ),
      };
    },
  };
}
