import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { type Built, withCandidate } from '../build/candidate';
import { selectSources } from '../build/select';
import type { Upload } from '../intake/upload';
import { Java } from '../languages/java/java';
import type { Language } from '../languages/language';
import { NodeScripts } from '../languages/node/node';
import type { Assignment, GoldenGame } from '../model/assignment';
import type { StyleResult } from '../model/candidate';
import { UploadError } from '../model/errors';
import { type Graded, type LanguageId, type Report, REPORT_FORMAT, scoreOf } from '../model/report';
import type { Settings } from '../model/settings';
import { kitPath } from '../system/kit';
import { assignmentOf, languageOf } from './detect';
import { kitGoldenFolder, parseGolden, readGoldenFolder } from './golden';
import { outlineOf } from './outline';
import { judgeAll } from './verdicts';

/** Grades uploads, `jobs` at a time. The compiler stays warm between them, and those waiting share one Checkstyle run. */
export class Grader {
  private readonly languages: Record<LanguageId, Language>;
  private readonly inTurn: pLimit.Limit;
  private readonly kitStyleRules = new Map<string, string>();
  private readonly golden = new Map<string, GoldenGame[]>();

  constructor(
    private readonly assignments: Assignment[],
    private readonly settings: Settings,
    private readonly options: { sandbox: boolean; jobs: number },
  ) {
    this.languages = { java: new Java(settings), node: new NodeScripts(settings) };
    this.inTurn = pLimit(options.jobs);
  }

  /** Rejects with an UploadError or a UsageError that names the cause. Anything else is a fault of ours. */
  grade(upload: Upload): Promise<Graded> {
    return this.withBuild(upload, async (assignment, { candidate, used, ignored }, startedAt) => {
      const { settings } = this;
      const findings = await assignment.examine(candidate, settings, this.goldenGames(assignment));
      const checks = judgeAll(assignment.checks, findings, settings);
      const report: Report = {
        ...{ format: REPORT_FORMAT, assignment: assignment.id, language: candidate.language },
        ...{ profile: settings.profile, seed: settings.seed },
        judged: checks.some(
          ({ id, status }) => id.startsWith(assignment.corePrefix) && !['review', 'skipped'].includes(status),
        ),
        checks,
        score: scoreOf(checks),
        files: {
          used: used.map(({ path, fileName }) =>
            posix.basename(path) === fileName ? { path } : { path, readAs: fileName },
          ),
          ignored,
        },
        method: findings.method,
        outline: outlineOf(assignment, findings),
        timings: { totalMs: Math.round(performance.now() - startedAt) },
      };
      return { report, sources: used.map(({ path, text }) => ({ path, text })) };
    });
  }

  /** Builds an upload and lends it to `use`, for work other than grading. */
  async withBuild<T>(
    upload: Upload,
    use: (assignment: Assignment, built: Built, startedAt: number) => Promise<T>,
  ): Promise<T> {
    const assignment = this.assignmentFor(upload);
    const selection = selectSources(upload, assignment, this.languages[languageOf(upload, assignment)]);
    if (selection.roles.size === 0) throw noWorkError([assignment]);
    const rules = this.styleRules(assignment);
    const style = rules
      ? selection.language.queueStyle(selection.used, rules)
      : (): Promise<StyleResult> => Promise.resolve({ findings: [] });
    return this.inTurn(() => {
      const startedAt = performance.now();
      // Started now so that it runs beside the compiler. Whoever needs the result sees any failure.
      style().catch(() => undefined);
      const order = { selection, settings: this.settings, sandbox: this.options.sandbox, style };
      return withCandidate(order, (built) => use(assignment, built, startedAt));
    });
  }

  close(): void {
    for (const language of Object.values(this.languages)) language.close();
  }

  private assignmentFor(upload: Upload): Assignment {
    const named = this.assignments.find(({ id }) => id === this.settings.assignment);
    const assignment = named ?? assignmentOf(upload, this.assignments);
    if (!assignment) throw noWorkError(this.assignments);
    return assignment;
  }

  private styleRules({ styleRules }: Assignment): string | undefined {
    if (!styleRules) return undefined;
    if (this.settings.checkstyle?.xml !== undefined) return this.settings.checkstyle.xml;
    if (!this.kitStyleRules.has(styleRules))
      this.kitStyleRules.set(styleRules, readFileSync(kitPath(styleRules), 'utf8'));
    return this.kitStyleRules.get(styleRules);
  }

  goldenGames({ id, games }: Assignment): GoldenGame[] {
    if (!games) return [];
    if (!this.golden.has(id)) {
      const files = Object.entries(this.settings.golden ?? readGoldenFolder(kitGoldenFolder(id)));
      this.golden.set(
        id,
        files.map(([name, text]) => parseGolden(name, text)),
      );
    }
    return this.golden.get(id) ?? [];
  }
}

function noWorkError(assignments: Assignment[]): UploadError {
  const names = assignments.flatMap(({ roles }) => roles.map((role) => role.name));
  return new UploadError(`The upload holds none of the classes to be graded (${names.join(', ')}).`);
}
