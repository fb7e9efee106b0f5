import { ALL_PAIRS, PLAYERS } from '../rules';
import { ODD_ANSWERS, VALID_ANSWERS } from './scenario';

/** Every situation in which a program must be seen before its game can be called right, as the referee names them. */
export const SITUATIONS: string[] = [
  ...PLAYERS.flatMap((player) => [
    ...ALL_PAIRS.map((pair) => `${player} ${pair}`),
    ...['win', 'loss', 'tie'].flatMap((result) =>
      ['with', 'without'].map((had) => `${player} ${result} ${had} turn points`),
    ),
    `${player} at target`,
    `${player} wins`,
  ]),
  'Human declines with turn points',
  'Human declines without turn points',
  'game.computer-stops',
  ...[...VALID_ANSWERS, ...ODD_ANSWERS].map((answer) => `answer ${answer}`),
];

export function unseenSituations(seen: Set<string>[]): string[] {
  return SITUATIONS.filter((situation) => !seen.some((set) => set.has(situation)));
}
