import { lineAt, type MethodCode, type Source, word } from '../../../grading/hints/source';
import type { CodePlace } from '../../../model/transcript';

// A console program prints what its classes give it, so a wrong method shows in the games too.

const CONDITION = /^\W*(?:else +)?(?:if|while)\b/;

/** The variables that a statement sets, or calls a method on. */
function variablesSetBy(statement: string): string[] {
  return [...statement.matchAll(/([\w$]+) *[-+*/]?=(?!=)|^ *(?!System\b)([a-z][\w$]*)\.[\w$]+\(/g)].map(
    ([, set, target]) => set ?? target ?? '',
  );
}

/** Whether the line makes one of these calls, uses what came of one, or stands under a condition that does. */
function usesAny(calls: MethodCode[], place: CodePlace, method: MethodCode): boolean {
  const tainted = calls.map(({ name }) => `${word(name)} *\\(`);
  const isTainted = (text: string): boolean => tainted.some((pattern) => new RegExp(pattern).test(text));
  const lines = method.body.text.split('\n').slice(0, place.line - lineAt(method.body, 0) + 1);
  for (const line of lines) if (isTainted(line)) tainted.push(...variablesSetBy(line).map(word));
  const indentOf = (line = ''): number => line.search(/\S/);
  const opener = lines.findLast((line) => CONDITION.test(line) && indentOf(line) < indentOf(lines.at(-1)));
  return isTainted(lines.at(-1) ?? '') || isTainted(opener ?? '');
}

/** Whether any of the lines behind a fault in a game depends on the faulty method. */
export function dependsOn(places: CodePlace[], faulty: MethodCode, source: Source): boolean {
  const methods = places.map((place) => source.methodAt(place));
  if (methods.includes(faulty)) return true;
  // A call that only leads to another of the lines says nothing of its own.
  const callers = source.methods.filter((it) => !methods.includes(it) && source.reachedFrom(it).includes(faulty));
  return methods.some((method, index) => method && usesAny(callers, places[index] as CodePlace, method));
}
