import type { Turn } from '../referee/faults';
import { GESTURES, type Pair, PLAYERS } from '../rules';

/** A game to steer a program through: each turn's answers and pairs. */
export interface Scenario {
  turns: Turn[];
  /** Whether it runs to a winner. If not, the game is stopped when the turns are used up. */
  isWhole: boolean;
}

export const VALID_ANSWERS = ['y', 'Y', 'n', 'N', ' y ', '  n ', '\tY', 'N\t'];
export const ODD_ANSWERS = ['x', '1', 'yellow', 'nope', 'maybe', 'yes', 'no', ''];
const ANSWERS = [...VALID_ANSWERS, ...ODD_ANSWERS];
const LETTERS = 'yYnNabcdefghijkl';

/** A replay id that holds the whole game: turns parted by `-`, a letter for each answer, two digits for each pair. */
export function scenarioId({ turns }: Scenario): string {
  const coded = turns.map(({ moves }) =>
    moves
      .flatMap(({ answers, pair = [] }) => [
        ...answers.map((answer) => LETTERS[ANSWERS.indexOf(answer)]),
        ...pair.map((gesture) => GESTURES.indexOf(gesture) + 1),
      ])
      .join(''),
  );
  return `play-${coded.join('-')}`;
}

export function parseScenarioId(id: string): Scenario | undefined {
  if (!new RegExp(`^play(-([${LETTERS}]|[1-7]{2})*)+$`).test(id)) return undefined;
  const turns = id.split('-').slice(1);
  return {
    isWhole: false,
    turns: turns.map((turn, index) => ({
      player: PLAYERS[index % 2] ?? 'Human',
      moves: (turn.match(/\D*\d\d|\D+/g) ?? []).map((move) => {
        const gestures = (move.match(/\d/g) ?? []).map((digit) => GESTURES[Number(digit) - 1]);
        const answers = (move.match(/\D/g) ?? []).map((letter) => ANSWERS[LETTERS.indexOf(letter)] ?? '');
        return { answers, pair: gestures.length > 0 ? (gestures as unknown as Pair) : undefined };
      }),
    })),
  };
}
