export interface CodePlace {
  file: string;
  line: number;
}

export const LIMITS = ['cpu', 'wait', 'sleep', 'memory', 'output', 'threads', 'rounds', 'input'] as const;
export type Limit = (typeof LIMITS)[number];

/** How a run of the program, or one call into it, came to an end. */
export type Ending =
  | { kind: 'exit'; code: number }
  | { kind: 'crash'; error: string; message: string; place?: CodePlace }
  | { kind: 'limit'; limit: Limit; place?: CodePlace }
  /** The whole process died, without a word from the driver. */
  | { kind: 'killed' }
  /** The harness had seen enough. */
  | { kind: 'stopped' };

export interface Exchange {
  direction: 'out' | 'in';
  /** Output is free of colour codes and has `\n` line ends. Input includes its `\n`. */
  text: string;
}

export interface Transcript {
  exchanges: Exchange[];
  ending: Ending;
}

export interface ScreenLine {
  /** From 1. */
  number: number;
  text: string;
  /** What was typed at the end of the line. */
  typed?: string;
}

/** The lines as a terminal shows them. `open` is what follows the last line end, and may be empty. */
export function screenLines(exchanges: Exchange[]): { ended: ScreenLine[]; open: ScreenLine } {
  const ended: ScreenLine[] = [];
  let open = '';
  for (const { direction, text } of exchanges) {
    if (direction === 'in') ended.push({ number: ended.length + 1, text: open, typed: text.slice(0, -1) });
    const parts = direction === 'in' ? [''] : (open + text).split('\n');
    open = parts.pop() ?? '';
    for (const part of parts) ended.push({ number: ended.length + 1, text: part });
  }
  return { ended, open: { number: ended.length + 1, text: open } };
}

/** Whether reaching this ending took real time, so that a grader should not ask for it again and again. */
export function isStall(ending: Ending): boolean {
  return ending.kind === 'killed' || (ending.kind === 'limit' && ['cpu', 'wait', 'memory'].includes(ending.limit));
}
