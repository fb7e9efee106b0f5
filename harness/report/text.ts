import { createColors } from 'picocolors';
import { type CheckResult, type Excerpt, isFailure, isUnsettled, type Report, type Status } from '../model/report';
import { type ScreenLine, screenLines, type Transcript } from '../model/transcript';
import { drawWhiteSpace, markDifferences, printable } from './visible';

export interface TextOptions {
  colour: boolean;
  /** The command that was run, to which `--replay ID` can be added. */
  command?: string;
}

const LISTED_IGNORED = 12;

function oneLine(text: string): string {
  return printable(text.replaceAll('\n', '↵'));
}

function numbered({ number, text, typed }: ScreenLine, sign = ' '): string {
  return `${sign} ${String(number).padStart(4)} | ${drawWhiteSpace(text)}${typed === undefined ? '' : `«${drawWhiteSpace(typed)}»`}`;
}

function excerptLines({ before, actual, expected }: Excerpt): string[] {
  const lines = before.map((line) => numbered(line));
  if (actual) lines.push(numbered(actual, expected === undefined ? '>' : '-'));
  if (expected !== undefined) lines.push(`+ want | ${drawWhiteSpace(expected)}`);
  if (actual && expected !== undefined) {
    const pieces = markDifferences(expected, actual.text).expected;
    const marks = pieces
      .map(({ text, differs }) => (differs ? '^' : ' ').repeat([...text].length))
      .join('')
      .trimEnd();
    // Where the line has something too many, the wanted line has nothing to mark but the gap.
    const gap = [...drawWhiteSpace(expected)].findIndex(
      (letter, index) => letter !== [...drawWhiteSpace(actual.text)][index],
    );
    lines.push(`       | ${marks || `${' '.repeat(gap < 0 ? drawWhiteSpace(expected).length : gap)}^`}`);
  }
  const legend = Object.entries({ '→': '→ is a tab', '·': '· is a space', '«': '«…» was typed' })
    .filter(([sign]) => lines.some((line) => line.includes(sign)))
    .map(([, meaning]) => meaning);
  return [`Your program gave${legend.length > 0 ? ` (${legend.join(', ')})` : ''}:`, ...lines];
}

/** Everything that is said about one check, below its title. */
export function detailLines(check: CheckResult, command?: string): string[] {
  const { message, excerpt, locations = [], rule, hint, replay, notes } = check;
  const places = locations.filter(
    ({ file, line }) => !message.includes(`${file}, line ${line}`) && check.deduction === undefined,
  );
  return [
    ...(message ? [oneLine(message)] : []),
    ...(excerpt ? excerptLines(excerpt) : []),
    ...places.map(({ file, line, message }) => oneLine(`  ${file}, line ${line}: ${message}`)),
    ...(rule ? [`Handout: ${rule}`] : []),
    ...(hint ? [`Hint: ${hint}`] : []),
    ...(replay ? [`To see this game again: ${oneLine(command ?? 'rpskit grade YOUR-FOLDER')} --replay ${replay}`] : []),
    ...notes.map((note) => `Note: ${oneLine(note)}`),
  ];
}

export function summaryLine({ checks, score, judged }: Report): string {
  if (!judged) return 'No grade: nothing that the program does could be judged, so a person must look at it.';
  const failed = checks.filter(isFailure).length;
  const waiting = checks.filter(isUnsettled).length;
  const rest =
    waiting > 0 ? `; ${score.pending} more points (${waiting} check${waiting > 1 ? 's' : ''}) wait for a person` : '';
  return `Score: ${score.points} of ${score.max}; ${failed} check${failed === 1 ? '' : 's'} failed${rest}.`;
}

function fileLines({ files: { used, ignored } }: Report): string[] {
  const more = ignored.length - LISTED_IGNORED;
  return [
    `Used: ${used.map(({ path, readAs }) => (readAs ? `${path} (as ${readAs})` : path)).join(', ')}`,
    ...ignored.slice(0, LISTED_IGNORED).map(({ path, reason }) => `Ignored: ${path} (${reason})`),
    ...(more > 0 ? [`Ignored: ${more} more files, which --format json lists`] : []),
  ].map(oneLine);
}

export function renderText(report: Report, { colour, command }: TextOptions): string {
  const { red, green, yellow, dim, bold } = createColors(colour);
  const paints: Record<Status, (text: string) => string> = {
    pass: green,
    fail: red,
    blocked: red,
    review: yellow,
    pending: yellow,
    skipped: dim,
  };
  const idWidth = Math.max(...report.checks.map(({ id }) => id.length));
  const heading = ({ id, status, title, points, max }: CheckResult): string => {
    const mark = max === 0 ? String(points || '') : `${isUnsettled({ status }) ? '?' : points}/${max}`;
    return `${paints[status](status.toUpperCase().padEnd(7))} ${mark.padStart(6)}  ${id.padEnd(idWidth)}  ${title}`;
  };
  const paintDetail = (line: string): string =>
    line.startsWith('- ') ? red(line) : line.startsWith('+ ') ? green(line) : line;
  // What needs doing comes last, where a terminal leaves it in sight.
  const explained = report.checks.filter(
    (check) => check.status === 'fail' || check.status === 'review' || check.notes.length > 0,
  );
  const details = [...explained.filter((check) => !isFailure(check)), ...explained.filter(isFailure)];
  return [
    ...[...fileLines(report), ...report.method.map(oneLine)].map(dim),
    '',
    ...report.checks.map((check) => heading(check) + (check.status === 'blocked' ? dim(` (${check.message})`) : '')),
    ...details.flatMap((check) => [
      '',
      bold(heading(check)),
      ...detailLines(check, command).map((line) => `  ${paintDetail(line)}`),
    ]),
    '',
    bold(summaryLine(report)),
    '',
  ].join('\n');
}

/** A whole game, numbered as the excerpts in a report are. */
export function renderTranscript({ exchanges, ending }: Transcript): string {
  const { ended, open } = screenLines(exchanges);
  const lines = open.text ? [...ended, open] : ended;
  const end = { exit: 'The program ended.', stopped: 'The grader stopped the game here.' }[ending.kind as string];
  const crash = ending.kind === 'crash' ? `crashed with ${ending.error}` : 'had to be stopped';
  return [...lines.map((line) => numbered(line)), end ?? `The program ${oneLine(crash)} here.`, ''].join('\n');
}
