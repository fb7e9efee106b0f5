import { troubleWith } from '../../../grading/feedback/trouble';
import { type Sign, withHint } from '../../../grading/hints/hints';
import { textLocation } from '../../../grading/hints/locations';
import type { Feedback } from '../../../model/outcome';
import type { Excerpt, Location } from '../../../model/report';
import type { Fault, LogicFault } from '../judging/judge';
import { isPaired } from '../judging/walk';
import type { Step } from '../reading/steps';
import { numberIn } from '../reading/words';
import { excerptOf, lineOf, locationsAt, quoted, replayIdOf, type Scene, sentence } from './scene';

const MOST_ANSWERS_SHOWN = 16;
const MOST_LINES = 5;
const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

function ordinal(count: number): string {
  return `${count}${ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)]}`;
}

/** A student cannot follow a game without the number that it keeps to itself. */
function hiddenDraw({ game: { golden }, wanted }: LogicFault): string {
  const die = golden.dice.findLast(({ line }) => line <= wanted.line);
  if (!die?.sides) return '';
  const since = golden.steps.filter(({ line }) => line >= die.line && line < wanted.line);
  const isHidden = since.some(({ kind }) => kind === 'read') && since.every(({ values }) => values.length === 0);
  return isHidden ? ` The random number was the ${ordinal(die.face + 1)} of its ${die.sides} possible values.` : '';
}

/** The answer that was typed just before the fault, if one was. */
function answerBefore({ game, given }: LogicFault): string | undefined {
  const before = game.steps[game.steps.indexOf(given) - 1];
  return before?.kind === 'read' ? before.text : undefined;
}

/** The answers that led to the fault, if the excerpt does not show them all. */
function earlierAnswers({ game, given }: Fault, { before = [] }: Partial<Excerpt> = {}): string {
  const reads = game.steps.filter(({ kind, line }) => kind === 'read' && line < given.line);
  if (reads.every(({ line }) => before.some(({ number }) => number === line))) return '';
  const shown = reads.slice(-MOST_ANSWERS_SHOWN).map(({ text }) => (/^[\w.-]+$/.test(text) ? text : quoted(text)));
  return ` Typed so far: ${reads.length > shown.length ? '…, ' : ''}${shown.join(', ')}.`;
}

function subjectOf(fault: LogicFault): string {
  const answer = answerBefore(fault);
  return answer === undefined ? 'Your program' : `After the answer ${quoted(answer)}, your program`;
}

function whatItDid({ kind, text }: Step): string {
  if (kind === 'phrase') return `printed ${quoted(text)}`;
  return kind === 'read' ? 'waited for an answer' : 'ended';
}

function whatWasDue({ kind, text }: Step): string {
  if (kind === 'phrase') return `print ${quoted(text)}`;
  return kind === 'read' ? 'wait for an answer' : 'end';
}

function valueSigns(wanted: string, given: string): Sign[] {
  const isCutShort = wanted.includes('.') && numberIn(given) === Math.trunc(numberIn(wanted));
  return isCutShort ? ['fraction-lost'] : ['not-added', 'value-not-kept'];
}

function wrongValue(fault: LogicFault, { wanted, given }: NonNullable<LogicFault['wrong']>): Feedback {
  const shown = (text: string): string => (wanted.kind === 'number' ? text : quoted(text));
  const line = lineOf(fault.game.transcript, fault.given);
  const { column, text, exact } = fault.given;
  const mended = exact ? fault.wanted.text : text.replace(given.text, () => wanted.text);
  return {
    message: `Your program printed ${shown(given.text)} where ${shown(wanted.text)} is right.`,
    mistake: `a wrong value in ${quoted(fault.wanted.form?.pattern ?? '')}`,
    excerpt: excerptOf(fault, line.slice(0, column) + mended + line.slice(column + text.length)),
  };
}

function wrongTurn(fault: LogicFault): Feedback {
  const { game, wanted, given } = fault;
  const due = whatWasDue({ ...wanted, text: wanted.form?.pattern ?? '' });
  return {
    message:
      sentence(`${subjectOf(fault)} ${whatItDid(given)} where it should ${whatWasDue(wanted)}`) + hiddenDraw(fault),
    mistake: `does not ${due} when it should`,
    excerpt: excerptOf(fault, wanted.kind === 'phrase' ? lineOf(game.golden.transcript, wanted) : undefined),
  };
}

/** Of an endless output, the excerpt shows the start. */
function trouble(fault: LogicFault, { candidate }: Scene): Feedback {
  const { game, given } = fault;
  const feedback = troubleWith(subjectOf(fault), game.transcript.ending);
  const signs: Sign[] = /NoSuchElement|closed/.test(feedback.message) ? ['input-closed'] : [];
  if (/StringIndexOutOfBounds/.test(feedback.message)) signs.push('read-skipped');
  const agreed = game.transcript.ending.kind === 'limit' ? game.moves.findLast(isPaired) : undefined;
  const line = Math.min(given.line, (agreed?.given.line ?? Infinity) + 2);
  return withHint({ ...feedback, excerpt: excerptOf({ ...fault, given: { ...given, line } }) }, candidate, signs);
}

/** Where the program has the text that it did not print. */
function dueLocation({ wanted }: Fault, { candidate }: Scene): Location[] {
  const locations = wanted.kind === 'phrase' ? textLocation(candidate, wanted.text) : [];
  return locations.map((it) => ({ ...it, message: 'This is what should have been printed.' }));
}

async function wrongOutput(fault: LogicFault, scene: Scene): Promise<Feedback> {
  const { wrong, wanted } = fault;
  const feedback = wrong ? wrongValue(fault, wrong) : wrongTurn(fault);
  const signs: Sign[] = wrong ? valueSigns(wrong.wanted.text, wrong.given.text) : ['wrong-branch'];
  if (!wrong && /\p{L}/u.test(answerBefore(fault) ?? '')) signs.unshift('text-not-matched');
  if (wanted.kind === 'read') signs.unshift('read-skipped');
  const due = wrong ? [] : dueLocation(fault, scene);
  const behind = (await locationsAt(fault, scene)).slice(0, MOST_LINES - due.length);
  return withHint({ ...feedback, locations: [...behind, ...due] }, scene.candidate, signs);
}

export async function explainLogic(fault: LogicFault, scene: Scene): Promise<Feedback> {
  const feedback = fault.given.kind === 'trouble' ? trouble(fault, scene) : await wrongOutput(fault, scene);
  return {
    ...feedback,
    message: feedback.message + earlierAnswers(fault, feedback.excerpt),
    replay: replayIdOf(fault.game),
  };
}

/** For a line that the program prints in no game. */
export function explainAbsence(fault: Fault, scene: Scene): Feedback {
  const { game, wanted } = fault;
  const excerpt = { ...excerptOf(fault, lineOf(game.golden.transcript, wanted)), actual: undefined };
  return {
    message:
      sentence(`Your program never prints a line such as ${quoted(wanted.text)}`) + earlierAnswers(fault, excerpt),
    mistake: `no line ${quoted(wanted.form?.pattern ?? '')}`,
    excerpt,
    locations: dueLocation(fault, scene),
    replay: replayIdOf(game),
  };
}
