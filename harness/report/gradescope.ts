import { isFailure, isUnsettled } from '../model/report';
import { type PlatformResult, withFlooredDeductions } from './platform-result';
import { detailLines, summaryLine } from './text';
import { printable } from './visible';

// The top-level output is rendered as HTML unless it is told otherwise.
const AS_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };

function resultsOf(result: PlatformResult): object {
  if (!('report' in result)) {
    const output = printable(result.problem);
    // With no score, Gradescope shows an autograder error in place of a zero.
    return result.isUploads
      ? { score: 0, output }
      : { output: `${output} Nothing was scored. Please tell your instructor.` };
  }
  const { report } = result;
  const tests = withFlooredDeductions(report)
    .filter(({ status }) => status !== 'skipped')
    .map((check) => {
      const test = { name: `${check.id}: ${check.title}`, output: detailLines(check).join('\n') };
      if (isUnsettled(check) || !report.judged)
        return { ...test, name: `${test.name} (not scored: left to your instructor)` };
      return { ...test, score: check.points, max_score: check.max, status: isFailure(check) ? 'failed' : 'passed' };
    });
  const output = [summaryLine(report), ...report.method.map(printable)].join('\n');
  return {
    score: report.judged ? report.score.points : undefined,
    execution_time: Math.ceil(report.timings.totalMs / 1000),
    output,
    tests,
  };
}

export function renderGradescope(result: PlatformResult): string {
  return `${JSON.stringify({ ...resultsOf(result), ...AS_TEXT }, null, 2)}\n`;
}
