import { type ScreenLine, screenLines, type Transcript } from '../../../harness/model/transcript';
import { WELL_FORMED_TURN_LINE } from '../forms';
import { looksLikePause, type Meaning, meaningOf } from './read-line';

export interface Line {
  /** As on the screen, from 1. */
  number: number;
  text: string;
  meaning: Meaning;
  /** Whether the program ended the line itself. */
  hasNewline: boolean;
  /** Whether the program waited here for input. */
  waited: boolean;
  /** Absent if the harness stopped the game in place of answering. */
  typed?: string;
}

const OTHER: Meaning = { kind: 'other' };
/** Where one of the game's lines runs into the next for want of a newline. */
const SEAM = /(?<=[\d][)] ?)(?=\t\S|Player:|The winner)|(?<=\(Y\/N\)\?: )(?=\s*[A-Z][A-Za-z]+[ :])/;

/** A long run of one remark, or of blank lines, says no more than three of them do. */
function isNeedlessRepeat(lines: ScreenLine[], index: number): boolean {
  const text = lines[index]?.text ?? '';
  const isSame = (offset: number): boolean =>
    lines[index + offset]?.text === text && lines[index + offset]?.typed === undefined;
  return [-1, -2, -3, 0, 1].every(isSame) && ['blank', 'other'].includes(meaningOf(text).kind);
}

function splitLines({ exchanges, ending }: Transcript): Line[] {
  const lines: Line[] = [];
  const add = ({ number, text: whole, typed }: ScreenLine, hasNewline: boolean, waited: boolean): void => {
    const pieces = whole.length > 40 ? whole.split(SEAM) : [whole];
    const text = pieces.pop() ?? '';
    for (const piece of pieces)
      lines.push({ number, text: piece, meaning: meaningOf(piece), hasNewline: false, waited: false });
    lines.push({ number, text, meaning: meaningOf(text), hasNewline, waited, typed });
  };
  const { ended, open } = screenLines(exchanges);
  for (const [index, line] of ended.entries()) {
    const waited = line.typed !== undefined;
    if (!isNeedlessRepeat(ended, index)) add(line, !waited, waited);
  }
  // What a cut-off program left on its last line is only half a line.
  const wasAsking = ending.kind === 'stopped' && (open.text !== '' || lines.at(-1)?.meaning.kind === 'prompt');
  if (wasAsking || (open.text && ending.kind === 'exit')) add(open, false, wasAsking);
  return lines;
}

/** Everything before the first well-formed `Player:` line is welcome, unless play has plainly begun without one. */
export function gameStart(lines: Line[]): number {
  const first = lines.findIndex(
    ({ text, meaning, waited }, index) =>
      (meaning.kind === 'turn' && WELL_FORMED_TURN_LINE.test(text)) ||
      (waited && (meaning.kind === 'prompt' || (text === '' && lines[index - 1]?.meaning.kind === 'prompt'))) ||
      (waited && /shoo?t/i.test(text) && !looksLikePause(text) && lines[index - 1]?.meaning.kind === 'turn'),
  );
  if (first < 0) return lines.length;
  if (lines[first]?.meaning.kind === 'turn') return first;
  const prompt = lines[first]?.text === '' ? first - 1 : first;
  const before = lines.findLastIndex(({ meaning }, index) => index < prompt && meaning.kind !== 'blank');
  const opening = lines[before]?.meaning;
  return opening?.kind === 'turn' && (!opening.doubtful || opening.total !== undefined) ? before : prompt;
}

function isSure(line: Line, kind: Meaning['kind']): boolean {
  return line.meaning.kind === kind && !line.meaning.doubtful;
}

function repeatsNeighbour(lines: Line[], index: number): boolean {
  const gestures = (line?: Line): string =>
    line?.meaning.kind === 'shot' ? [...(line.meaning.pair ?? [])].sort().join() : '';
  const nearby = lines.slice(Math.max(0, index - 3), index + 4);
  return nearby.some((line) => isSure(line, 'shot') && gestures(line) === gestures(lines[index]));
}

/** Settles doubtful readings, so that a program's own extra remarks are never taken for the game's lines. */
function settle(lines: Line[], hasExited: boolean): Line[] {
  const hasTurnLines = lines.some((line) => isSure(line, 'turn'));
  const lastShot = lines.findLastIndex(({ meaning }) => meaning.kind === 'shot');
  const mayBeWinner = hasExited && !lines.some((line) => isSure(line, 'winner'));
  const winner = mayBeWinner ? lines.findLastIndex(({ meaning }) => meaning.kind === 'winner') : -1;
  return lines.map((line, index) => {
    const { kind, doubtful } = line.meaning;
    if (!doubtful) return line;
    const holds =
      kind === 'turn'
        ? !hasTurnLines
        : kind === 'shot'
          ? !repeatsNeighbour(lines, index)
          : index === winner && index > lastShot;
    return holds ? line : { ...line, meaning: OTHER };
  });
}

/** A question that ends its line is answered on the next one. The two count as one. */
function joinAnswers(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const previous = joined.at(-1);
    const isQuestion = previous && !previous.waited && ['prompt', 'other'].includes(previous.meaning.kind);
    if (isQuestion && line.waited && /^\W*$/.test(line.text)) {
      joined[joined.length - 1] = { ...previous, waited: true, typed: line.typed };
    } else joined.push(line);
  }
  return joined;
}

export function readTranscript(transcript: Transcript): { welcome: Line[]; play: Line[] } {
  const lines = splitLines(transcript);
  const start = gameStart(lines);
  return {
    welcome: lines.slice(0, start),
    play: joinAnswers(settle(lines.slice(start), transcript.ending.kind === 'exit')),
  };
}
