import { type MethodCode, type Source, sourceOf, word } from '../../grading/hints/source';
import type { Declaration } from '../../model/candidate';
import { declarationOf } from '../../model/source-lines';
import type { Binder } from './binding';
import type { Member } from './cases';
import { itemsOf } from './java-text';

/** Which of a submission's methods and constructors each of its members may run. */
export class Reach {
  private readonly source: Source;
  private readonly reached = new Map<Member, Set<MethodCode>>();

  constructor(
    private readonly binder: Binder,
    private readonly listed: Member[],
  ) {
    this.source = sourceOf(binder.candidate);
  }

  declarationOf(member: Member): Declaration | undefined {
    const binding = this.binder.bind(member);
    return binding && declarationOf(this.binder.candidate, binding.shape, binding.method ?? binding.params);
  }

  codeOf(member: Member): MethodCode | undefined {
    const declaration = this.declarationOf(member);
    if (!declaration) return undefined;
    const { file, line, name } = declaration;
    return (
      this.source.methods.find((it) => it.header.file === file && it.header.line === line && it.name === name) ??
      this.source.methodAt(declaration)
    );
  }

  /** The member's own code, and all that it calls or constructs, directly or through others. */
  of(member: Member): Set<MethodCode> {
    const reached = this.reached.get(member) ?? new Set([this.codeOf(member) ?? []].flat());
    if (this.reached.has(member)) return reached;
    for (const method of reached) {
      const made = [...method.body.text.matchAll(/\bnew +([\w$]+) *[(<]/g)].flatMap(([, type = '']) =>
        this.source.constructorsOf(type),
      );
      for (const next of [...this.source.reachedFrom(method), ...made]) reached.add(next);
    }
    this.reached.set(member, reached);
    return reached;
  }

  /** The member's own code, and then the helpers that it reaches other than through another listed member. */
  workOf(member: Member): MethodCode[] {
    const code = this.codeOf(member);
    const called = this.listed.filter((other) => this.codeOf(other) !== code && this.calls(member, other));
    const isOwn = (method: MethodCode): boolean =>
      method === code || !called.some((other) => this.of(other).has(method));
    return [...this.of(member)].filter(isOwn);
  }

  fieldsOf(type: string): string[] {
    return this.binder.shapeOf(type)?.fields.map(({ name }) => name) ?? [];
  }

  calls(caller: Member, callee: Member): boolean {
    const code = this.codeOf(callee);
    return code !== undefined && this.of(caller).has(code);
  }

  /** Whether the caller itself makes every call of the callee, in no loop, and hands it nothing but its own parameters, unchanged. */
  forwards(caller: Member, callee: Member): boolean {
    const code = this.codeOf(caller);
    if (!code || /\bnew (?!\w*Exception)|\b(for|while)\b/.test(code.body.text)) return false;
    const call = new RegExp(String.raw`${word(callee.name)} *\(([^;]*?)\)`, 'g');
    const args = [...code.body.text.matchAll(call)].flatMap(([, list = '']) => itemsOf(list));
    const isKept = (name: string): boolean =>
      code.params.includes(name) && !new RegExp(`(?<!\\.)${word(name)} *[-+*/]?=(?!=)`).test(code.body.text);
    return [...this.of(caller)].every((it) => it.calls.includes(callee.name) === (it === code)) && args.every(isKept);
  }
}
