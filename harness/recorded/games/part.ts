import type { Candidate, Program } from '../../model/candidate';
import { UsageError } from '../../model/errors';
import { fail, type Outcome } from '../../model/outcome';
import type { GamesSpec } from '../../model/recorded';
import type { Transcript } from '../../model/transcript';
import type { Part, PartFindings } from '../part';
import { replayIdOf, type Scene } from './feedback/scene';
import { programOf } from './game';
import { parseGames } from './golden-games';
import type { PlayedGame } from './judging/phrases';
import { Outcomes } from './outcomes';
import { Plan } from './plan';
import { examineDice } from './playing/dice-faults';
import { type Fitted, playFitted } from './playing/fitting';
import { Table } from './playing/table';

interface Attempt extends Fitted {
  outcomes: Record<string, Outcome>;
}

const NO_PROGRAM = fail({
  message: 'No class has a main method, so the program cannot be started.',
  mistake: 'no main method',
  hint: 'It must read: public static void main(String[] args).',
});

function methodOf({ fit, played }: Attempt, { entry }: Program): string[] {
  return [
    `${entry} was played in ${played.length} recorded games, with loaded dice where it draws any.`,
    ...(fit.faces.length > 0 || fit.isIdle || fit.shownOrder
      ? ['It draws its random numbers in a way of its own, which the dice were fitted to.']
      : []),
    ...(fit.asides.size > 0 ? ['It asks something that the handout does not, which was answered apart.'] : []),
  ];
}

/** The console half of a recorded assignment. There is one golden text for each solution. */
export function gamesPart({ checks }: GamesSpec, goldenTexts: string[], main?: string): Part {
  const checkIds = Object.keys(checks);
  const plans = goldenTexts.map((text) => new Plan(parseGames(text), (id) => checks[id ?? '']?.within));

  async function attempt(table: Table, plan: Plan): Promise<Attempt> {
    const fitted = await playFitted(table, plan);
    const traces = new Map<Transcript, Promise<Transcript>>();
    const trace = (game: PlayedGame): Promise<Transcript> => {
      if (!traces.has(game.transcript)) traces.set(game.transcript, table.trace(game, fitted.fit));
      return traces.get(game.transcript) as Promise<Transcript>;
    };
    const scene: Scene = { candidate: table.candidate, trace };
    const judged = new Outcomes(fitted.verdict, await examineDice(fitted, table, plan), plan, scene);
    const outcomes: Record<string, Outcome> = {};
    for (const id of checkIds) outcomes[id] = await judged.of(id);
    return { ...fitted, outcomes };
  }

  /** Against the solution that the program is most like. */
  async function bestAttempt(candidate: Candidate, program: Program): Promise<Attempt> {
    const passes = ({ outcomes }: Attempt): number =>
      Object.values(outcomes).filter(({ status }) => status === 'pass').length;
    let best: Attempt | undefined;
    for (const plan of plans) {
      const tried = await attempt(new Table(candidate, program), plan);
      if (!best || passes(tried) > passes(best)) best = tried;
      if (passes(best) === checkIds.length) break;
    }
    return best as Attempt;
  }

  return {
    async examine(candidate): Promise<PartFindings> {
      const program = programOf(candidate, main);
      if (!program)
        return {
          outcomes: Object.fromEntries(checkIds.map((id) => [id, NO_PROGRAM])),
          method: [],
          expectedMembers: [],
        };
      const best = await bestAttempt(candidate, program);
      return { outcomes: best.outcomes, method: methodOf(best, program), expectedMembers: [] };
    },

    async replay(candidate, id) {
      const program = programOf(candidate, main);
      if (!program) throw new UsageError('There is no program to replay: no class with main could be built.');
      const game = (await bestAttempt(candidate, program)).played.find((it) => replayIdOf(it) === id);
      if (!game) throw new UsageError(`There is no game "${id}" to replay. A report names its games, such as game-1.`);
      return game.transcript;
    },
  };
}
