import { listOf } from '../../../grading/feedback/values';
import type { CallsSpec } from '../../../model/recorded';
import { groupBy } from '../../../system/group';
import { isThrow, type Member, type Plan, resultsOf, signatureOf, THROWS } from '../cases';

/** For the instructor: which check owns what, and what was left out. */
export function summaryOf({ members, cases }: Plan, spec: CallsSpec, crashes: string[]): string[] {
  const describe = ([signature, listings]: [string, Member[]]): string => {
    const results = listings.flatMap((member) => resultsOf(member, cases));
    const thrown = [...new Set(results.filter(isThrow))].map((text) => text.slice(THROWS.length));
    const count = results.length > 0 ? `${results.length} calls` : 'read after each call';
    return `${signature} (${count}${thrown.length > 0 ? `; throws ${listOf(thrown)}` : ''})`;
  };
  const unowned = members.filter(({ check, isMaker }) => isMaker && !check).map(signatureOf);
  return [
    ...Object.keys(spec.checks).map(
      (id) =>
        `${id} owns ${listOf(
          [
            ...groupBy(
              members.filter(({ check }) => check === id),
              signatureOf,
            ),
          ].map(describe),
        )}`,
    ),
    ...(unowned.length > 0 ? [`No check owns ${listOf(unowned)}, so a fault there costs nothing by itself.`] : []),
    ...crashes.map(
      (crash) =>
        `Some calls are left out: ${crash}. If students must throw that too, name the exception in the solution.`,
    ),
  ];
}
