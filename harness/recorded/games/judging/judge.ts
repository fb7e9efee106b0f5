import { GAME_WORDING } from '../../../model/recorded';
import { type Place, placeOf } from '../golden-games';
import type { GoldenStep, Plan } from '../plan';
import { align, type AlignedGame } from './align';
import { ownerOfDecision } from './blame';
import type { Dictionary } from './dictionary';
import type { PlayedGame } from './phrases';
import { judgeValues, type ValueVerdict } from './values';
import { isPaired, type Move } from './walk';

export interface Fault extends Pick<Move, 'wanted' | 'given'> {
  game: AlignedGame;
  check: string;
}

/** A wrong value, another branch, or asking or ending elsewhere. */
export interface LogicFault extends Fault {
  kind: 'value' | 'swapped' | 'added' | 'parted';
  wrong?: ValueVerdict['wrong'];
  /** Whether the game was in step just before it. */
  followsAgreement: boolean;
}

export interface Slip extends Fault {
  /** `trailing` is white space that no one can see. */
  kind: 'text' | 'spacing' | 'trailing' | 'extra' | 'missing' | 'moved';
}

export interface GameVerdict {
  game: AlignedGame;
  /** In the order of the game. Later ones may only follow from the first. */
  faults: LogicFault[];
  slips: Slip[];
  /** The golden steps that were seen to be right. */
  seen: Set<GoldenStep>;
  /** Where the student's output leaves out a value, or a line that alone shows a decision. */
  unread: Move[];
  /** The student's values, where any is wrong. */
  shown: Map<GoldenStep, ValueVerdict['shown']>;
}

export interface Verdict {
  games: GameVerdict[];
  dictionary: Dictionary;
}

function visible(lead: string, kind: GoldenStep['kind']): string {
  return kind === 'end' ? '' : lead.replace(/[ \t]+\n/g, '\n');
}

/** The text without its values, of which one that is only a hair off is no slip. */
function fixedText({ text, values }: Move['wanted' | 'given']): string {
  return values.reduce((rest, value) => rest.replace(value.text, ''), text);
}

function slipOfPair({ wanted, given }: Move, last: Move | undefined, value?: ValueVerdict): Slip['kind'] | undefined {
  if (wanted.form?.isFree) return undefined;
  const isRightText =
    wanted.text === given.text || (value?.agreement === 'same' && fixedText(wanted) === fixedText(given));

  if (wanted.kind === 'phrase' && !isRightText) return 'text';
  const mayDiffer = last && (last.kind !== 'pair' || (last.wanted.form?.isFree && wanted.kind !== 'read'));
  if (mayDiffer || wanted.lead === given.lead) return undefined;
  return visible(wanted.lead, wanted.kind) === visible(given.lead, given.kind) ? 'trailing' : 'spacing';
}

function slipOf(move: Move, moves: Move[], at: number, value?: ValueVerdict): Slip['kind'] | undefined {
  const { kind, wanted, given } = move;
  if (kind === 'swapped') return given.exact ? undefined : 'text';
  if (kind === 'parted' || move.isBranch) return undefined;
  if (given.isAside && kind !== 'missing') return 'extra';
  if (kind === 'pair') return slipOfPair(move, moves[at - 1], value);
  // Free text may be of any length.
  if (kind === 'missing' && wanted.form?.isFree && followsFree(moves, at)) return undefined;
  if (kind === 'extra' && !given.exact && (wanted.form?.isFree || followsFree(moves, at))) return undefined;
  return kind;
}

function followsFree(moves: Move[], at: number): boolean {
  return moves.slice(0, at).findLast(({ kind }) => kind !== 'extra')?.wanted.form?.isFree ?? false;
}

/** Whether the rest of the game shows that the program chose rightly, though it leaves out the line that says so. */
function isVouchedFor({ form, previous }: GoldenStep, plan: Plan, { printed }: Dictionary): boolean {
  if (!form || form.isFree) return true;
  const isOptional = form.shape.valueCount === 0 && [...plan.after(form)].some((it) => plan.after(previous).has(it));
  // Its values, if it has any, were found on a line close by.
  const isOwnerSeen =
    !form.owner ||
    form.shape.valueCount > 0 ||
    [...printed].some(({ owner, decides }) => [owner, decides].includes(form.owner));
  return plan.rivalsOf(form).length === 0 && !isOptional && isOwnerSeen;
}

/** Judges the student's games against the golden ones. It knows nothing of the dice. */
export function judge(played: PlayedGame[], plan: Plan): Verdict {
  const { games, dictionary } = align(played, plan);
  const values = judgeValues(games);
  const miscounted = new Set([...values].flatMap(([{ form }, { wrong }]) => (wrong ? [form] : [])));

  const verdictOn = (game: AlignedGame): GameVerdict => {
    const verdict: GameVerdict = { game, faults: [], slips: [], seen: new Set(), unread: [], shown: new Map() };
    let followsAgreement = true;
    for (const [at, move] of game.moves.entries()) {
      const { kind, wanted, given } = move;
      const value = kind === 'extra' ? undefined : values.get(wanted);
      // A wrong value may be written in another way too, as 7 is for 7.5, or bring another plural with it.
      const isExcused = miscounted.has(wanted.form) && given.exact === wanted.form && kind === 'pair';
      const slip =
        isExcused && (value?.agreement !== 'same' || wanted.form?.shape.hasText)
          ? undefined
          : slipOf(move, game.moves, at, value);
      if (slip) verdict.slips.push({ kind: slip, game, wanted, given, check: GAME_WORDING });
      const fault = { game, wanted, given, followsAgreement };
      if (kind === 'swapped' || kind === 'parted') {
        verdict.faults.push({ ...fault, kind, check: ownerOfDecision(move, game, plan, dictionary) });
      } else if (move.isBranch) {
        verdict.faults.push({ ...fault, kind: 'added', check: ownerOfDecision(move, game, plan, dictionary) });
      } else if (value?.wrong) {
        verdict.shown.set(wanted, value.shown);
        verdict.faults.push({ ...fault, kind: 'value', wrong: value.wrong, check: wanted.form?.owner ?? GAME_WORDING });
      } else if (
        value?.agreement !== 'unseen' &&
        (isPaired(move) || (kind === 'missing' && isVouchedFor(wanted, plan, dictionary)))
      ) {
        verdict.seen.add(wanted);
      } else if (kind !== 'extra') verdict.unread.push(move);
      if (kind !== 'extra') followsAgreement = kind !== 'swapped';
    }
    return verdict;
  };
  return { games: games.map(verdictOn), dictionary };
}

export function placeOfFault({ game, wanted }: Fault): Place {
  return placeOf(game.golden.index, wanted.line);
}
