import { groupBy } from '../../../system/group';
import type { GoldenStep, Plan } from '../plan';
import type { Dictionary } from './dictionary';
import type { Fault, GameVerdict, Verdict } from './judge';
import type { Move } from './walk';

const NEARLY_ALWAYS = 0.8;

function absentIn({ game, unread }: GameVerdict, plan: Plan, { printed }: Dictionary): Fault[] {
  return unread.flatMap(({ wanted, given }) => {
    const { form, previous } = wanted;
    const check = form?.owner ?? (plan.after(previous).size > 1 ? previous?.decides : undefined);
    return form && check && !printed.has(form) ? { game, wanted, given, check } : [];
  });
}

/** Whether a phrase of the student's own comes just before each of these places and nowhere else, and so may say the same. */
function maySayIt(places: Fault[], { games }: Verdict): boolean {
  const before = places.map(({ game: { steps }, given }) => steps[steps.indexOf(given) - 1]);
  const [first] = before;
  if (first?.kind !== 'phrase' || first.exact || before.some((step) => step?.key !== first.key)) return false;
  const all = games
    .flatMap(({ game }) => game.moves)
    .filter(({ kind, given }) => kind !== 'missing' && given.key === first.key);
  return places.length >= NEARLY_ALWAYS * all.length;
}

/** The lines that the program never prints, and without which a check cannot pass. */
export function absentLines(verdict: Verdict, plan: Plan): Fault[] {
  const absent = verdict.games.flatMap((judged) => absentIn(judged, plan, verdict.dictionary));
  const byForm = [...groupBy(absent, ({ wanted }) => wanted.form)];
  return byForm.flatMap(([form, places]) => (form?.shape.valueCount === 0 && maySayIt(places, verdict) ? [] : places));
}

/** Whether the game is out of step before the next answer. After an absent branch, a wrong value counts too. */
function isFollowedByTrouble(
  absent: GoldenStep,
  { game, faults }: GameVerdict,
  plan: Plan,
  dictionary: Dictionary,
): boolean {
  const isBranch = plan.after(absent.previous).size > 1;
  const rest = game.moves.slice(game.moves.findLastIndex(({ wanted }) => wanted === absent) + 1);
  const isTrouble = ({ kind, wanted, given }: Move): boolean => {
    if (kind === 'extra') return dictionary.meanings.has(given.key);
    if (kind === 'missing') return wanted.form !== undefined && dictionary.printed.has(wanted.form);
    return kind !== 'pair' || (isBranch && faults.some((fault) => fault.wanted === wanted));
  };
  const next = rest.find((move) => isTrouble(move) || (move.kind === 'pair' && move.wanted.kind === 'read'));
  return next !== undefined && isTrouble(next);
}

function cutAfter(judged: GameVerdict, last: GoldenStep): GameVerdict {
  const { steps } = judged.game.golden;
  const kept = new Set(steps.slice(0, steps.indexOf(last) + 1));
  const isKept = ({ wanted }: Pick<Move, 'wanted'>): boolean => kept.has(wanted);
  return {
    ...judged,
    faults: judged.faults.filter(isKept),
    slips: judged.slips.filter(isKept),
    unread: judged.unread.filter(isKept),
    seen: new Set([...judged.seen].filter((step) => kept.has(step))),
  };
}

/**
 * If a game nearly always goes wrong just after an absent line, the program lacks the work behind it and not only the
 * line. The rest of such a game is not judged.
 */
export function untilWorkIsMissing(verdict: Verdict, plan: Plan): Verdict {
  const { games, dictionary } = verdict;
  const absences = games.flatMap((judged) =>
    absentIn(judged, plan, dictionary).map(({ wanted }) => ({
      judged,
      wanted,
      isTroubled: isFollowedByTrouble(wanted, judged, plan, dictionary),
    })),
  );
  const lost = [...groupBy(absences, ({ wanted }) => wanted.form)].flatMap(([form, all]) =>
    all.filter(({ isTroubled }) => isTroubled).length >= NEARLY_ALWAYS * all.length ? [form] : [],
  );
  const cut = (judged: GameVerdict): GameVerdict => {
    const first = absences.find((it) => it.judged === judged && lost.includes(it.wanted.form));
    return first ? cutAfter(judged, first.wanted) : judged;
  };
  return { ...verdict, games: games.map(cut) };
}
