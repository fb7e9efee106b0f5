import { diffWordsWithSpace } from 'diff';

// Control codes, and characters that are invisible or reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu;

function escape(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

/** Student text made safe for a terminal or XML. Tabs and line ends stay. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === '\n' || character === '\t' ? character : escape(character),
  );
}

/** One line with its white space drawn: `→` for a tab, `·` for a space that is easy to miss. */
export function drawWhiteSpace(line: string): string {
  return printable(
    line
      .replace(/ +/g, (spaces, at: number) =>
        spaces.length > 1 || at === 0 || at === line.length - 1 || line[at - 1] === '\t'
          ? '·'.repeat(spaces.length)
          : spaces,
      )
      .replaceAll('\t', '→')
      .replaceAll('\n', '↵')
      .replace(/(?! )\p{Zs}/gu, escape),
  );
}

export interface Piece {
  text: string;
  differs: boolean;
}

/** Both lines with white space drawn, each cut into the pieces that the other has and lacks. */
export function markDifferences(expected: string, actual: string): { expected: Piece[]; actual: Piece[] } {
  const changes = diffWordsWithSpace(drawWhiteSpace(expected), drawWhiteSpace(actual));
  return {
    expected: changes
      .filter((change) => !change.added)
      .map(({ value, removed }) => ({ text: value, differs: removed })),
    actual: changes.filter((change) => !change.removed).map(({ value, added }) => ({ text: value, differs: added })),
  };
}
