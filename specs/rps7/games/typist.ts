import type { Typist } from '../../../harness/model/candidate';
import { seededRandom } from '../../../harness/system/seeded';
import { WELL_FORMED_TURN_LINE } from '../forms';
import { GOODBYES } from '../referee/ending';
import { looksLikePause, meaningOf } from '../referee/read-line';
import type { Scenario } from './scenario';

/** What to type at one prompt, and again if the program asks again. */
export interface Decision {
  answers: string[];
  shoots: boolean;
}

/** Gives the next decision, knowing the total last shown. Undefined stops the game. */
export type Decider = (total: number) => Decision | undefined;

const BEFORE_THE_GAME = ['', '', 'y', 'Y', '1', 'Human'];
const ANSWER_LIMIT = 5000;

export function seededDecider(seed: number, targetScore: number): Decider {
  const random = seededRandom(seed);
  return (total) => {
    // Stopping at the target is what shows a game that wants one point more.
    const shoots = random() < (total >= targetScore ? 0.25 : 0.85);
    return { shoots, answers: [(shoots ? 'yY' : 'nN')[Math.floor(random() * 2)] ?? ''] };
  };
}

export function scriptedDecider({ turns, isWhole }: Scenario): Decider {
  const moves = turns.flatMap(({ player, moves }) => (player === 'Human' ? moves : []));
  let next = 0;
  return () => {
    const move = moves[next++];
    if (move) return { answers: move.answers, shoots: move.pair !== undefined };
    // A game that looks for the target at the end of the turn needs that turn ended.
    return isWhole && next <= moves.length + 2 ? { answers: ['n'], shoots: false } : undefined;
  };
}

/** Types as a patient person would, whatever the prompt looks like. It only has to keep the game going, not judge it. */
export function typistFor(decide: Decider): Typist {
  let phase: 'welcome' | 'play' | 'over' = 'welcome';
  let queue: string[] = [...BEFORE_THE_GAME];
  let total = 0;
  let answered = 0;
  let owesDecision = false;

  return (printed) => {
    const lines = printed.split('\n');
    const meanings = lines.map(meaningOf);
    const question = lines.findLast((line) => line.trim() !== '') ?? '';
    const isPause = looksLikePause(question);
    const starts = phase === 'welcome' && hasBegun(lines, question, isPause);
    if (starts) phase = 'play';
    const lastOfPlay = meanings.findLast((it) => ['winner', 'shot', 'prompt'].includes(it.kind) && !it.doubtful);
    if (phase === 'play' && (lastOfPlay?.kind === 'winner' || /play again|another game/i.test(question))) {
      phase = 'over';
      queue = Array.from({ length: GOODBYES }, (_, index) => (index % 2 ? 'n' : 'N'));
    }
    if (++answered > ANSWER_LIMIT) return undefined;
    if (phase !== 'play') return queue.shift();

    for (const meaning of meanings) total = ('total' in meaning ? meaning.total : undefined) ?? total;
    owesDecision ||= starts || meanings.some(({ kind }) => kind === 'shot' || kind === 'turn');
    if (isPause) return '';
    if (owesDecision) {
      owesDecision = false;
      const decision = decide(total);
      queue = decision ? [...decision.answers, ...(decision.shoots ? 'yYnN' : 'nNyY')] : [];
    }
    return queue.shift();
  };
}

function hasBegun(lines: string[], question: string, isPause: boolean): boolean {
  if (lines.some((line) => WELL_FORMED_TURN_LINE.test(line))) return true;
  const followsTurnLine = lines.slice(-3).some((line) => meaningOf(line).kind === 'turn');
  return !isPause && (meaningOf(question).kind === 'prompt' || (followsTurnLine && /shoo?t/i.test(question)));
}
