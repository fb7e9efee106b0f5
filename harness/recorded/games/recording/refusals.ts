import { GAME_RANDOM, type GamesSpec } from '../../../model/recorded';
import type { Refuse } from '../../studio';
import type { Plan } from '../plan';
import { linesOf } from '../reading/steps';
import { logicChecksOf } from './owners';
import { promptLines, searchFor } from './prompts';
import { scriptOf, type Solution, type Trial, Unanswered } from './solution';

const REPEATED_GAMES = 12;

/** Runs the work, and turns a prompt with no answers into a refusal. */
export async function refusingUnanswered<T>(refuse: Refuse, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const [prompt] = promptLines(error.printed);
    if (prompt === undefined)
      refuse(['answers'], 'the solution reads with no prompt; list its answers under the key ""');
    return refuse(['answers'], `the prompt "${prompt.trim()}" has no answers`);
  }
}

/** Plays some games again, at another time of day. */
export async function refuseUnrepeatable(
  solution: Solution,
  trials: Trial[],
  { free }: GamesSpec,
  refuse: Refuse,
): Promise<void> {
  const searches = free.map(searchFor);
  const fixedLines = ({ transcript }: Trial): string[] =>
    linesOf(transcript).map(({ text }) => (searches.some((search) => search.test(text)) ? '' : text));
  for (const [index, trial] of trials.slice(0, REPEATED_GAMES).entries()) {
    const [first, second] = [
      fixedLines(trial),
      fixedLines(await solution.replay(scriptOf(trial), { seed: index + 1 })),
    ];
    const at = [...first, undefined].findIndex((text, line) => text !== second[line]);
    if (at < 0) continue;
    const both = `it printed "${first[at] ?? ''}", and then "${second[at] ?? ''}"`;
    refuse(['solution'], `it does not repeat itself under the same dice and answers: ${both}`);
  }
}

export function refuseEndless(trials: Trial[], refuse: Refuse): void {
  if (trials.some(({ transcript }) => transcript.ending.kind === 'exit')) return;
  refuse(
    ['answers'],
    `the solution never ends: it was still asking in all ${trials.length} trial games. List the answer that ends it`,
  );
}

export function refuseIdleAnswers(trials: Trial[], { answers }: GamesSpec, refuse: Refuse): void {
  const asked = new Set(trials.flatMap(({ keys }) => keys));
  const idle = Object.keys(answers).find((key) => !asked.has(key));
  if (idle !== undefined) refuse(['answers', idle], `"${idle}" is part of no prompt at which the solution waited`);
}

/** A check that cannot fail would give its points to everyone. */
export function refuseIdleChecks(plans: Plan[], spec: GamesSpec, refuse: Refuse): void {
  const canFail = (id: string, plan: Plan): boolean =>
    id in plan.golden.shows ||
    plan.reader.forms.some((form) => {
      const isChosen = plan.reader.forms.some((other) => plan.areSiblings(form, other));
      return (
        (form.owner === id && (form.shape.valueCount > 0 || isChosen)) ||
        (form.decides === id && plan.after(form).size > 1)
      );
    });
  const idle = logicChecksOf(spec).find((id) => !plans.some((plan) => canFail(id, plan)));
  if (idle) refuse(['checks', idle], 'it owns no line with a value, and no decision, so nothing could fail it');
  if (GAME_RANDOM in spec.checks && plans.every(({ games }) => games.every(({ dice }) => dice.length === 0))) {
    refuse(['checks', GAME_RANDOM], 'it owns nothing, because the solution draws no random number');
  }
}
