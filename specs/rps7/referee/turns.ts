import { PROMPT, turnLine } from '../forms';
import { opponentOf, type Player, type Result, type Rules } from '../rules';
import { checkReaction, isValidAnswer, type Reaction } from './answers';
import type { Notebook } from './faults';
import type { Line } from './lines';
import type { ShotMeaning } from './read-line';
import { Scoreboard } from './scoreboard';
import { checkShot } from './shots';
import { checkSpelling } from './spelling';

export interface OpenTurn {
  player: Player;
  /** The name on its opening line. */
  name?: string;
  /** What happened last. The turn must end after anything but a win. */
  last?: Result | 'declined';
  /** An answer to which the program has not reacted yet. */
  typed?: string;
  answers: string[];
  wasPrompted: boolean;
}

/** Follows play from move to move. After a fault it goes on from what the program did, so one mistake shows once. */
export class TurnKeeper {
  readonly score: Scoreboard;
  turn?: OpenTurn;
  /** The turn that ended last. */
  previous?: OpenTurn;

  constructor(
    private readonly notebook: Notebook,
    private readonly rules: Rules,
  ) {
    this.score = new Scoreboard(notebook);
  }

  nextPlayer(): Player {
    return this.previous ? opponentOf(this.previous.player) : 'Human';
  }

  open(line: Line, player: Player, name?: string): OpenTurn {
    const { notebook, previous, rules } = this;
    notebook.turns.push({ player, moves: [] });
    if (previous) notebook.seen.add('game.turn-flow');
    if (player !== this.nextPlayer()) {
      const message = previous ? `${player} has two turns in a row.` : 'Computer takes the first turn, but Human must.';
      const expected = turnLine(this.nextPlayer(), this.score.total(this.nextPlayer()).most);
      notebook.fault('game.turn-flow', line, previous ? 'turns do not alternate' : 'Computer starts', message, {
        expected,
      });
    }
    const reached = previous && this.score.total(previous.player).least;
    if (previous && reached !== undefined && reached >= rules.targetScore) {
      const hint =
        reached === rules.targetScore ? `Exactly ${reached} points is enough: is it > where >= belongs?` : undefined;
      const message = `${previous.player} ended a turn with ${reached} points and has won, but play goes on.`;
      notebook.fault('game.winner', line, 'play goes on past the target', message, { hint });
    }
    this.score.startTurn();
    return (this.turn = { player, name, answers: [], wasPrompted: false });
  }

  onPrompt(line: Line): void {
    const turn = this.currentTurn(line);
    const isRetry = turn.typed !== undefined && !isValidAnswer(turn.typed);
    const isSilent = line.text.trim() === '';
    if (turn.player === 'Computer') {
      this.notebook.fault('game.prompt', line, 'prompts for the computer', "Your game prompts in the computer's turn.");
    } else if (turn.typed !== undefined) {
      if (!line.waited)
        return this.notebook.strictNote(
          'game.prompt',
          line,
          'repeated prompt',
          'The prompt is printed more than once for one answer.',
        );
      this.react(turn, isSilent ? 'silence' : 'ask', line);
      if (isRetry && !isSilent) this.checkRetry(line);
    } else {
      this.checkMayGoOn(turn, line);
      this.checkPrompt(line);
    }
    turn.wasPrompted = true;
    turn.typed = line.typed;
    if (line.typed !== undefined) turn.answers.push(line.typed);
  }

  onShot(line: Line, shot: ShotMeaning): void {
    const { notebook, score, rules } = this;
    const turn = this.currentTurn(line);
    const before = { turn: score.turnPoints().most, total: score.total(turn.player).most };
    if (!turn.wasPrompted) this.checkMayGoOn(turn, line);
    if (turn.player === 'Human' && !turn.wasPrompted) {
      notebook.fault('game.prompt', line, 'shoots without asking', 'Human takes this shot without being asked.', {
        expected: PROMPT,
      });
    }
    if (turn.player === 'Computer' && turn.last === 'win' && score.turnPoints().least >= rules.computerLimit) {
      const message = `Computer has ${score.turnPoints().least} points this turn and must stop, but shoots again.`;
      notebook.fault('game.computer-stops', line, 'computer stops too late', message, {
        expected: turnLine('Computer', before.total),
      });
    }
    this.react(turn, 'shot', line);
    checkShot(notebook, line, shot, before);
    score.onShot(line, turn.player, shot);
    notebook.seen
      .add(`${turn.player} ${shot.pair}`)
      .add(`${turn.player} ${shot.result} ${before.turn > 0 ? 'with' : 'without'} turn points`);
    this.record(turn, { pair: shot.pair, result: shot.result });
    turn.last = shot.result;
  }

  /** `isLast` when the winner is named next, which judges for itself whether the game may end here. */
  close(line: Line, isLast: boolean): void {
    const { turn, notebook, score } = this;
    if (!turn) return;
    if (turn.typed !== undefined) {
      notebook.seen.add(`${turn.player} declines ${score.turnPoints().most > 0 ? 'with' : 'without'} turn points`);
      this.react(turn, 'end', line);
      this.record(turn, {});
      turn.last = 'declined';
    }
    if (turn.last === undefined || turn.last === 'win') this.checkMayStop(turn, line, isLast);
    if (score.total(turn.player).most === this.rules.targetScore) notebook.seen.add(`${turn.player} at target`);
    this.previous = turn;
    this.turn = undefined;
  }

  private currentTurn(line: Line): OpenTurn {
    if (this.turn) return this.turn;
    const player = this.nextPlayer();
    const turn = this.open(line, player);
    const expected = turnLine(player, this.score.total(player).most);
    this.notebook.fault(
      'game.turn-lines',
      line,
      'no opening Player line',
      'This turn starts without its Player line.',
      { expected },
    );
    return turn;
  }

  private record(turn: OpenTurn, shot: { pair?: ShotMeaning['pair']; result?: Result }): void {
    this.notebook.turns.at(-1)?.moves.push({ answers: turn.answers, ...shot });
    turn.answers = [];
    turn.wasPrompted = false;
  }

  private react(turn: OpenTurn, reaction: Reaction, line: Line): void {
    if (turn.typed !== undefined && turn.player === 'Human') checkReaction(this.notebook, turn.typed, reaction, line);
    turn.typed = undefined;
  }

  private checkPrompt(line: Line): void {
    if (line.text.trim() === '') {
      const hint = 'If you do print it, is it still in a buffer that needs a flush?';
      this.notebook.fault(
        'game.prompt',
        line,
        'no prompt',
        'Your game waits for an answer without showing the prompt.',
        { expected: PROMPT, hint },
      );
    } else checkSpelling(this.notebook, 'game.prompt', 'prompt', line, PROMPT);
    if (!line.waited)
      this.notebook.fault(
        'game.input',
        line,
        'does not wait for the answer',
        'Your game shows the prompt but does not wait for an answer.',
        {
          hint: 'Is the end of the last line still unread, so that it counts as the next answer?',
        },
      );
  }

  private checkRetry(line: Line): void {
    if (line.meaning.kind === 'prompt') return checkSpelling(this.notebook, 'game.prompt', 'prompt', line, PROMPT);
    this.notebook.strictNote(
      'game.prompt',
      line,
      'asks again in other words',
      'After a wrong answer your game asks again in words of its own.',
      PROMPT,
    );
  }

  private checkMayGoOn({ player, last }: OpenTurn, line: Line): void {
    const { least, most } = this.score.total(player);
    if (last === 'loss' || last === 'tie') {
      const message = `A ${last} ends the turn, but ${player} goes on.`;
      this.notebook.fault('game.turn-flow', line, `turn goes on after a ${last}`, message, {
        expected: turnLine(player, most),
      });
    } else if (last && least >= this.rules.targetScore) {
      const note = this.rules.endings.includes('end-of-turn') ? 'plain' : undefined;
      const message = note
        ? `Your game looks for ${this.rules.targetScore} points when a turn ends, not after each shot. That is accepted.`
        : `${player} has ${least} points and has won, but the turn goes on.`;
      this.notebook.fault('game.winner', line, 'turn goes on past the target', message, { note });
    }
  }

  private checkMayStop({ player, last }: OpenTurn, line: Line, isLast: boolean): void {
    const { notebook, rules, score } = this;
    const points = score.turnPoints().most;
    if (player === 'Computer' && points >= rules.computerLimit) {
      notebook.seen.add('game.computer-stops');
    } else if (isLast || score.total(player).most >= rules.targetScore) {
      return;
    } else if (player === 'Computer') {
      const message = `Computer stops with ${points} this turn, but must go on until it has ${rules.computerLimit}.`;
      notebook.fault('game.computer-stops', line, 'computer stops too soon', message, {
        cause: points === 1 ? 'win-ends-turn' : undefined,
      });
    } else {
      const [mistake, message] = last
        ? ['a win ends the turn', 'Human won the shot and may go on, but the turn ends.']
        : ['a turn is skipped', "Human's turn ends before Human is asked to shoot."];
      notebook.fault('game.turn-flow', line, mistake, message, { expected: PROMPT });
    }
  }
}
