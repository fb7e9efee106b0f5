import { listOf } from '../../common/values';
import { shotLine } from '../forms';
import type { Fault } from '../referee/faults';
import { ALL_PAIRS, type Pair, PLAYERS, pointsAfter, resultOf } from '../rules';
import type { Sighting } from './proof';

const RESULTS = ['win', 'loss', 'tie'] as const;
export const HIDDEN_SHOTS = 'a shot line is never printed';

/** How a shot that is taken but not printed looks to the referee. */
const SYMPTOMS = {
  Human: ({ mistake, message }: Fault): boolean =>
    mistake?.endsWith('after a valid answer') === true && message.endsWith('take a shot.'),
  Computer: ({ mistake, message }: Fault): boolean =>
    mistake === 'computer stops too soon' ||
    (mistake === 'wrong total when a turn closes' && message.startsWith('Computer')),
};

/** One game cannot tell a missing shot line from a missing shot. All the games together can. */
export function hiddenShots(sightings: Sighting[], seen: Set<string>): Sighting | undefined {
  const pointsMove = sightings.some(({ fault }) => fault.mistake === 'wrong total when a turn closes');
  for (const player of PLAYERS) {
    const missing = RESULTS.filter((result) => !seen.has(`${player} ${result}`));
    const symptom = sightings.find(({ fault }) => SYMPTOMS[player](fault));
    const [result] = missing;
    // A tie that is announced as something else is a wrong outcome, and a player who never scores may never shoot.
    const isAnnouncedWrongly = ALL_PAIRS.some((pair) => resultOf(pair) === result && seen.has(`${player} ${pair}`));
    if (!result || !symptom || isAnnouncedWrongly || (missing.length === RESULTS.length && !pointsMove)) continue;
    const example = shotLine(
      ALL_PAIRS.find((pair) => resultOf(pair) === result) as Pair,
      result,
      pointsAfter(result, 0),
      pointsAfter(result, 0),
    );
    const message = `Your game never prints a line for a ${listOf(missing)} of ${player}'s, such as "${example.trim()}".`;
    return {
      game: symptom.game,
      fault: { check: 'game.shot-lines', line: symptom.fault.line, mistake: HIDDEN_SHOTS, message },
    };
  }
  return undefined;
}
