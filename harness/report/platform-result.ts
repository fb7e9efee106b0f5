import type { Assignment } from '../model/assignment';
import { type CheckResult, type Report, roundPoints } from '../model/report';

/** What a platform is told: a report, or why there is none. Only an unreadable upload is the student's zero. */
export type PlatformResult =
  { report: Report } | { problem: string; isUploads: boolean; assignment: Assignment | undefined };

/** Platforms add up their rows and know no floor, so a deduction takes no more than the other rows earned. */
export function withFlooredDeductions({ checks }: Report): CheckResult[] {
  const earned = checks.reduce((sum, { points }) => sum + Math.max(0, points), 0);
  return checks.map((check) =>
    check.points < 0 ? { ...check, points: roundPoints(0 - Math.min(-check.points, earned)) } : check,
  );
}
