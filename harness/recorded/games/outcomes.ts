import { blocked, fail, type Feedback, type Note, type Outcome, pass, review } from '../../model/outcome';
import { GAME_RANDOM, GAME_WORDING } from '../../model/recorded';
import { codeOnly } from '../../runtime/lexer';
import { explainDice, explainMissedDraw } from './feedback/dice';
import { explainAbsence, explainLogic } from './feedback/logic';
import { quoted, type Scene } from './feedback/scene';
import { explainSlip } from './feedback/wording';
import { absentLines, untilWorkIsMissing } from './judging/absence';
import { causesOf } from './judging/causes';
import type { Fault, LogicFault, Slip, Verdict } from './judging/judge';
import { Sight } from './judging/sight';
import { shareOfWording, unfinishedAt, unpaidSlips } from './judging/wording';
import type { Plan } from './plan';
import type { DiceFindings } from './playing/dice-faults';
import { withDrawsBlamed } from './playing/missed-draws';
import { beforeDice } from './playing/unsteered';
import { wordsOf } from './reading/words';

const MOST_FAULTS_SHOWN = 3;
const MOST_SLIPS_SHOWN = 5;

/** One of each kind, from the game in which it comes soonest. */
function distinct<Item extends Fault>(faults: Item[], kindOf: (fault: Item) => unknown[]): Item[] {
  const kinds = new Map<string, Item>();
  for (const fault of faults.toSorted((a, b) => a.wanted.line - b.wanted.line)) {
    const kind = kindOf(fault).join('\n');
    if (!kinds.has(kind)) kinds.set(kind, fault);
  }
  return [...kinds.values()];
}

async function failure<Item>(faults: Item[], explain: (fault: Item) => Promise<Feedback>): Promise<Outcome> {
  const [first, ...others] = await Promise.all(faults.map(explain));
  return fail({ ...(first as Feedback), others });
}

/** Turns what the games showed into an outcome for each check. */
export class Outcomes {
  private readonly verdict: Verdict;
  private readonly charged: LogicFault[];
  /** Each fault that is no mistake of its own, with the check that pays for it. */
  private readonly causes: Map<LogicFault, string>;
  private readonly sight: Sight;
  private readonly absent: Fault[];

  constructor(
    verdict: Verdict,
    private readonly dice: DiceFindings,
    private readonly plan: Plan,
    private readonly scene: Scene,
  ) {
    this.verdict = untilWorkIsMissing(dice.areSteered ? withDrawsBlamed(verdict) : beforeDice(verdict), plan);
    const causes = causesOf(this.verdict, plan);
    this.charged = this.verdict.games.flatMap(({ faults }) => faults).filter((fault) => !causes.has(fault));
    this.causes = causes;
    const excused = new Set([...causes.keys()].flatMap(({ kind, wanted }) => (kind === 'value' ? wanted : [])));
    this.sight = new Sight(this.verdict, excused, plan);
    this.absent = absentLines(this.verdict, plan);
  }

  of(checkId: string): Promise<Outcome> {
    if (checkId === GAME_WORDING) return this.wording();
    return checkId === GAME_RANDOM ? this.randomness() : this.logic(checkId);
  }

  private faultsOf(checkId: string): LogicFault[] {
    const faults = this.charged.filter(({ check }) => check === checkId);
    return distinct(faults, ({ wanted, given }) => [given.kind === 'trouble' || wanted.form?.pattern]).slice(
      0,
      MOST_FAULTS_SHOWN,
    );
  }

  private async wording(): Promise<Outcome> {
    const { verdict, plan, charged, absent } = this;
    const slips = distinct(unpaidSlips(verdict, plan, charged, absent), ({ kind, wanted, given }) =>
      kind === 'extra' ? [given.key] : [kind, (wanted.form ?? wanted.previous)?.pattern],
    );
    const faults = [...this.faultsOf(GAME_WORDING), ...slips.filter(({ kind }) => kind !== 'trailing')];
    const explain = (fault: LogicFault | Slip): Promise<Feedback> =>
      'followsAgreement' in fault ? explainLogic(fault, this.scene) : explainSlip(fault, this.scene);
    const unfinished = unfinishedAt(verdict, plan, charged);
    const isSeen = !unfinished && this.sight.sawEnoughWording();
    if (faults.length > 0) {
      const kept = isSeen ? shareOfWording(faults, plan) : 0;
      return { ...(await failure(faults.slice(0, MOST_SLIPS_SHOWN), explain)), keeps: (max) => max * kept };
    }
    if (!isSeen) return unfinished ? blocked(unfinished.check) : this.unseen(GAME_WORDING);
    const notes: Note[] = slips[0] ? [{ ...(await explain(slips[0])), strict: true }] : [];
    return pass(
      ...notes.map((note) => ({ ...note, message: `A line ends with white space that the handout does not show.` })),
    );
  }

  private async randomness(): Promise<Outcome> {
    const { fault, areSteered } = this.dice;
    const games = this.verdict.games.map(({ game }) => game);
    const trouble = this.charged.find(({ given }) => given.kind === 'trouble');
    const isCutShort =
      trouble && games.every(({ transcript }) => transcript.ending.kind === trouble.game.transcript.ending.kind);
    if (isCutShort && fault?.kind.startsWith('no-')) return blocked(trouble.check);
    if (fault) return fail(await explainDice(fault, games, this.scene));
    const missed = this.faultsOf(GAME_RANDOM).slice(0, 1);
    if (missed.length > 0) return failure(missed, (it) => explainMissedDraw(it, this.scene));
    return areSteered ? pass() : this.unseen(GAME_RANDOM);
  }

  private async logic(checkId: string): Promise<Outcome> {
    const faults = this.faultsOf(checkId);
    const absent = distinct(
      this.absent.filter(({ check }) => check === checkId),
      ({ wanted }) => [wanted.form?.pattern],
    );
    const wrong = [...faults, ...absent].slice(0, MOST_FAULTS_SHOWN);
    const explain = (fault: LogicFault | Fault): Promise<Feedback> =>
      'followsAgreement' in fault
        ? explainLogic(fault, this.scene)
        : Promise.resolve(explainAbsence(fault, this.scene));
    if (wrong.length > 0) return failure(wrong, explain);
    const { games, dictionary } = this.verdict;
    const unread = games.flatMap(({ unread: moves }) => moves).filter(({ wanted }) => wanted.form?.owner === checkId);
    if (unread[0]?.kind === 'missing')
      return review(
        `Your program has no line ${quoted(unread[0].wanted.text)}. A person must say if it shows the same.`,
      );
    if (unread[0])
      return review(`${quoted(unread[0].given.text)} does not show all that ${quoted(unread[0].wanted.text)} does.`);
    for (const [form, step] of dictionary.unsettled) {
      const isOurs = (form.owner ?? this.plan.deciderOf(form)) === checkId;
      if (isOurs)
        return review(
          `Your program prints ${quoted(step.text)} for ${quoted(form.pattern)}. A person must say if it means the same.`,
        );
    }
    if (!this.sight.sawEnoughOf(checkId)) return this.unseen(checkId);
    const [excused, cause] =
      [...this.causes].find(([it, by]) => it.wrong && it.check === checkId && by !== checkId) ?? [];
    if (!excused) return pass();
    return pass({
      message: `${quoted(excused.given.text)} is wrong only through the mistake in ${cause}, and costs nothing here.`,
    });
  }

  /** Work that is missing earns nothing. Work that is there, but kept from view, is left to a person. */
  private unseen(checkId: string): Outcome {
    const cause = (this.charged[0] ?? this.absent[0])?.check ?? (this.dice.fault && GAME_RANDOM);
    if (!cause)
      return review('The kit could not put its own random numbers into this program, so a person must play it.');
    return this.isMissing(checkId)
      ? blocked(cause)
      : review(`The games do not get far enough to show this until ${cause} passes.`);
  }

  private isMissing(checkId: string): boolean {
    const { games, dictionary } = this.verdict;
    const source = wordsOf(
      this.scene.candidate.sources.map(({ text }) => codeOnly(text, 'java', true)).join('\n'),
    ).join(' ');
    const forms = this.plan.reader.forms.filter(
      ({ owner, decides, isFree }) => !isFree && [owner, decides, GAME_WORDING].includes(checkId),
    );
    const written = forms.filter((form) => dictionary.printed.has(form) || form.shape.isWrittenIn(source));
    const endsEarly = games.some(
      ({ game }) => game.golden.steps.at(-1)?.kind === 'read' && game.steps.at(-1)?.kind === 'end',
    );
    return (
      written.length < forms.length / 2 + 0.5 &&
      (endsEarly || games.every(({ game }) => game.steps.at(-1)?.kind === 'trouble'))
    );
  }
}
