import type { Candidate } from '../../model/candidate';
import type { Feedback } from '../../model/outcome';
import type { Location } from '../../model/report';
import { nearestName } from '../feedback/values';
import { falseConstructors } from './fields';
import { pointingAt } from './hints';
import { lineAt, type Member, type MethodCode, sourceOf, word } from './source';

export type { Member };

const QUOTED = /"[^"]{0,300}"|'[^']{0,300}'|`[^`]{0,300}`/g;
const STUB_BODY = /^(?:return *(?:-?[\d.]+|""|''|null|true|false|undefined)?|throw new [\w.]+\((?:"")?\))?;?$/;

export function classLocation(candidate: Candidate, name: string, message = `${name} is declared here.`): Location[] {
  const code = sourceOf(candidate).classNamed(name);
  return code ? [{ file: code.file, line: code.line, message }] : [];
}

/** The first line of a method that was called, or of its class if the method is not written there. */
export function methodLocation(candidate: Candidate, member: Member): Location[] {
  const method = sourceOf(candidate).method(member);
  if (!method) return classLocation(candidate, member.owner);
  const message = `This is ${member.name === member.owner ? 'the constructor' : member.name}.`;
  return [{ file: method.header.file, line: method.header.line, message }];
}

/** The line that declares a field, or its class's if there is no such line. */
export function fieldLocation(candidate: Candidate, owner: string, field: string): Location[] {
  const source = sourceOf(candidate);
  const code = source.classNamed(owner);
  const declaration = [...(code?.text.matchAll(new RegExp(`${word(field)} *[=;,:]`, 'g')) ?? [])]
    .flatMap(({ index }) => (code ? { file: code.file, line: lineAt(code, index) } : []))
    .find((place) => !source.methodAt(place));
  return declaration ? [{ ...declaration, message: `${field} is declared here.` }] : classLocation(candidate, owner);
}

/** Whether the method is empty, or only throws, or only returns a constant. */
export function isStub(candidate: Candidate, member: Member): boolean {
  const method = sourceOf(candidate).method(member);
  return method !== undefined && STUB_BODY.test(method.body.text.trim());
}

/** The bodies of the method and of all that it calls, without comments and with every string as `""`. */
export function codeBehind(candidate: Candidate, member: Member): string {
  const source = sourceOf(candidate);
  const method = source.method(member);
  return method
    ? source
        .reachedFrom(method)
        .map(({ body }) => body.text)
        .join('\n')
    : '';
}

/** Whether a method uses a name, itself or in what it calls. */
export function mentions(candidate: Candidate, member: Member, name: string | undefined): boolean {
  return name !== undefined && new RegExp(word(name)).test(codeBehind(candidate, member));
}

/** The line with the longest string that is part of this text. */
export function textLocation({ sources }: Candidate, text: string): Location[] {
  const strings = sources.flatMap(({ path, text: code }) =>
    code.split('\n').flatMap((written, index) => {
      const quoted = written.match(QUOTED) ?? [];
      return quoted.map((it) => ({
        file: path,
        line: index + 1,
        part: it.slice(1, -1).replace(/^(\\n)+|(\\n)+$/g, ''),
      }));
    }),
  );
  const parts = strings.filter(({ part }) => part.length * 3 > text.length && text.includes(part));
  const [longest] = parts.toSorted((a, b) => b.part.length - a.part.length);
  return longest ? [{ file: longest.file, line: longest.line, message: 'The text is written here.' }] : [];
}

/** A method of the class whose name is a slip of this one, such as `tostring`. */
export function slipOf(candidate: Candidate, owner: string, name: string): MethodCode | undefined {
  const isOtherAccessor = (other: string): boolean => /^[gs]et/.test(other) && other[0] !== name[0]?.toLowerCase();
  return sourceOf(candidate).methods.find(
    (it) => it.owner === owner && it.name !== name && !isOtherAccessor(it.name) && nearestName(it.name, [name]),
  );
}

export function hasFalseConstructor(candidate: Candidate, owner: string): boolean {
  return falseConstructors(owner, sourceOf(candidate)).length > 0;
}

/** Feedback for a method or constructor that a class lacks, which points at what was meant for it if anything was. */
export function missingMember(candidate: Candidate, owner: string, name: string, message: string): Feedback {
  const feedback = { message, locations: classLocation(candidate, owner, `It belongs in ${owner}.`) };
  if (name === owner) {
    const [suspect] = falseConstructors(owner, sourceOf(candidate));
    return suspect ? pointingAt(feedback, suspect) : feedback;
  }
  const slip = slipOf(candidate, owner, name);
  if (!slip) return feedback;
  const { file, line } = slip.header;
  const advice = `The name must be ${name}, with exactly those letters and capitals.`;
  return pointingAt({ message }, { file, line, does: `declares ${slip.name}`, advice });
}
