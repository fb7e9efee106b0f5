import type { Candidate } from '../../model/candidate';
import { GAME_RANDOM, GAME_WORDING } from '../../model/recorded';
import type { Draft, DraftCheck, Refuse } from '../studio';
import { guessAnswers, STRAY_WORD } from './drafting/answers';
import { guessChecks, partOf } from './drafting/checks';
import { answersOf, programOf } from './game';
import { Plan } from './plan';
import { isRange } from './recording/chooser';
import { playTrials } from './recording/explore';
import { patternsIn } from './recording/induce';
import { messagesIn, seekRareMessages, unreachedMessages } from './recording/rare-messages';
import { Solution, type Trial, Unanswered } from './recording/solution';

const TRIALS = 120;
const MOST_PROMPTS = 40;
const GREETING = /welcome|hello|greetings|let's play|^this (program|game)/i;

function yamlList(entries: string[]): string {
  const [only = '', ...more] = entries;
  return more.length === 0 && /^[-\d.]+$/.test(only) ? only : `[${entries.map((it) => JSON.stringify(it)).join(', ')}]`;
}

/** Whether the solution has a message for a stray word at this prompt. If not, the handout is unlikely to speak of one. */
function refusesStrayWord(key: string, trials: Trial[], candidate: Candidate): boolean {
  const outputs = trials.flatMap(({ transcript: { exchanges }, keys }) => {
    const reads = exchanges.filter(({ direction }) => direction === 'in');
    const strays = reads.filter(({ text }, index) => keys[index] === key && text === `${STRAY_WORD}\n`);
    return exchanges.map(({ text }, at) => ({ text, isReply: strays.some((stray) => stray === exchanges[at - 1]) }));
  });
  const isTheReply = (message: string): boolean =>
    outputs.every(({ text, isReply }) => text.includes(message) === isReply);
  return outputs.some(({ isReply }) => isReply) && messagesIn(candidate).some(isTheReply);
}

/** Plays until no prompt is new, guessing answers for each one that is. An invalid one that crashes is dropped. */
async function exploreAnswers(candidate: Candidate, refuse: Refuse): Promise<[Record<string, string[]>, Trial[]]> {
  const program = programOf(candidate) ?? refuse([], 'it has no class with main');
  const answers: Record<string, string[]> = {};
  const outside = new Map<string | undefined, string[]>();
  const drop = (key: string, entry?: string): void => {
    answers[key] = answers[key]?.filter((it) => it !== entry) ?? [];
    outside.set(key, outside.get(key)?.filter((it) => it !== entry) ?? []);
  };
  while (Object.keys(answers).length <= MOST_PROMPTS) {
    try {
      const solution = new Solution(candidate, program, answers, () => undefined);
      const trials = await playTrials(solution, TRIALS, 1);
      const crashes = trials.filter(({ transcript }) => transcript.ending.kind === 'crash');
      const fatal = crashes.find((trial) => outside.get(trial.keys.at(-1))?.includes(answersOf(trial).at(-1) ?? ''));
      const unheeded = Object.keys(answers).filter(
        (key) => outside.get(key)?.includes(STRAY_WORD) && !refusesStrayWord(key, trials, candidate),
      );
      if (fatal) drop(fatal.keys.at(-1) ?? '', answersOf(fatal).at(-1));
      else if (unheeded.length > 0) for (const key of unheeded) drop(key, STRAY_WORD);
      else return [answers, [...trials, ...(await seekRareMessages(solution, trials))]];
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      const { key, entries, invalid = [] } = guessAnswers(error, candidate);
      if (key in answers) refuse([], `the prompt "${key}" cannot be told from the lines round it`);
      answers[key] = [...entries, ...invalid];
      outside.set(key, invalid);
    }
  }
  return refuse([], `it has more than ${MOST_PROMPTS} different prompts`);
}

function answerLines(answers: Record<string, string[]>, trials: Trial[]): string[] {
  const failed = new Set(
    trials.filter(({ transcript }) => transcript.ending.kind === 'crash').map(({ keys }) => keys.at(-1)),
  );
  const lines = Object.entries(answers).map(([key, entries]) => {
    const advice = entries.some(isRange)
      ? 'Keep only the numbers that the handout says how to treat.'
      : 'Add the other spellings that it allows.';
    const comment = failed.has(key) ? 'The solution crashed after one of these. List only what it can take.' : advice;
    return `  ${JSON.stringify(key)}: ${yamlList(entries)}   # ${comment}`;
  });
  return lines.length > 0
    ? [
        '# Part of each prompt, and what may be typed there: only what the handout says how to treat.',
        'answers:',
        ...lines,
      ]
    : [];
}

/** Runs a console solution, and guesses its answers and checks. */
export async function draftGames(solution: Candidate, refuse: Refuse): Promise<Draft> {
  const [answers, trials] = await exploreAnswers(solution, refuse);
  const forms = patternsIn(trials, solution.sources).map((pattern) => ({ pattern }));
  if (forms.length === 0) return { lines: [], checks: [] };
  const plan = new Plan({ forms, games: trials, shows: {}, spoils: {}, ties: [] });
  const first = plan.games[0]?.steps[0]?.form;
  const greeting = first && GREETING.test(first.pattern) ? partOf(first, plan) : undefined;
  const kits: DraftCheck[] = [{ id: GAME_WORDING, keys: [] }];
  if (trials.some(({ dice }) => dice.length > 0)) kits.push({ id: GAME_RANDOM, keys: [] });
  return {
    lines: [
      ...answerLines(answers, trials),
      ...unreachedMessages(solution, trials).map(
        (message) => `# These answers never bring out "${message}". If the handout asks for it, add one that does.`,
      ),
      `# free: [${greeting ? JSON.stringify(greeting) : ''}]   # parts of the lines that may be any text`,
    ],
    checks: [...kits, ...guessChecks(plan)],
  };
}
