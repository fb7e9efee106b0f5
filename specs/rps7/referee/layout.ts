import type { GameCheckId, Notebook } from './faults';
import type { Line } from './lines';

export function isBlank(line: Line | undefined): boolean {
  return line?.meaning.kind === 'blank' && !line.waited;
}

export function checkBlankBefore(
  notebook: Notebook,
  check: GameCheckId,
  what: string,
  line: Line,
  before?: Line,
): void {
  if (!isBlank(before)) {
    notebook.fault(check, line, `no blank line before ${what}`, `A blank line must come right before ${what}.`);
  } else if (before?.text) {
    notebook.strictNote(check, before, 'trailing spaces', `The blank line before ${what} holds white space.`, '');
  }
}

export function noteExtra(notebook: Notebook, check: GameCheckId, line: Line): void {
  if (isBlank(line))
    notebook.strictNote(
      check,
      line,
      'extra blank line',
      'Your game prints a blank line that the handout does not ask for.',
    );
  else notebook.strictNote(check, line, 'extra line', 'Your game prints a line that the handout does not ask for.');
}

export function checkWelcome(notebook: Notebook, welcome: Line[], firstOfPlay: Line | undefined): void {
  const text = welcome.filter((line) => line.meaning.kind !== 'blank' && !line.waited);
  const pause = welcome.find((line) => line.waited);
  if (firstOfPlay || text.length > 0) notebook.seen.add('game.welcome');
  if (firstOfPlay && text.length === 0 && !pause?.text.trim()) {
    notebook.fault('game.welcome', firstOfPlay, 'no welcome', 'The first turn starts without any welcome.');
  } else if (text.length === 1) {
    notebook.strictNote(
      'game.welcome',
      text[0],
      'one-line welcome',
      'The welcome is one line. The handout also asks for a brief explanation of the game.',
    );
  }
  if (pause)
    notebook.strictNote(
      'game.welcome',
      pause,
      'waits before the first turn',
      'Your game waits for input before the first turn.',
    );
}
