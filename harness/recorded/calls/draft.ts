import { sourceOf } from '../../grading/hints/source';
import type { Candidate } from '../../model/candidate';
import type { ClassShape, MethodShape } from '../../model/probe';
import type { CallsSpec } from '../../model/recorded';
import { declarationOf } from '../../model/source-lines';
import type { Draft, DraftCheck, Refuse } from '../studio';
import { namesField } from './cases';
import { argumentFor, tokensIn } from './draft-arguments';
import { Answers } from './plan/answers';
import { Drawing } from './plan/drawing';
import { constantsOf } from './plan/numbers';
import { Pooling } from './plan/pools';
import { syllabusOf } from './plan/syllabus';
import { stageFor } from './stage';

/** Enough cases to see whether a call can be recorded at all. */
const TRIAL_DRAWS = 60;
const QUERY = /^(get|is|has)[A-Z]|^(size|length)$/;

/** The recording's refusal of one listed call. */
class Refusal extends Error {}

/** Lists the solution's public members as a spec, and leaves out those that cannot be recorded, saying why. */
class Drafter {
  readonly spec: CallsSpec = { objects: {}, checks: {} };
  readonly titles = new Map<string, string>();
  /** The checks of a console program's methods: how it is cut into them is often the student's business. */
  readonly optional = new Set<string>();
  readonly leftOut: string[] = [];

  constructor(private readonly solution: Candidate) {}

  async addAll(): Promise<void> {
    const shapes = this.solution.classes.filter((shape) => !shape.constants);
    const made = shapes.filter(
      ({ methods, constructors }) => constructors?.length && methods.some((it) => it.isPublic && !it.isStatic),
    );
    const arity = (shape: ClassShape): number =>
      shape.constructors?.flat().filter((type) => made.some((it) => it.type === type)).length ?? 0;
    const objects = made.filter((shape) => !this.isConsoleProgram(shape)).sort((a, b) => arity(a) - arity(b));
    for (const shape of objects) await this.addObject(shape);
    for (const shape of shapes) {
      const methods = shape.methods.filter(
        ({ isPublic, isStatic, name }) => isPublic && name !== 'main' && (isStatic || shape.name in this.spec.objects),
      );
      for (const method of methods) await this.addMethod(shape, method);
    }
  }

  private isConsoleProgram({ name, methods }: ClassShape): boolean {
    return (
      methods.some((it) => it.name === 'main') &&
      /\bSystem\.in\b/.test(sourceOf(this.solution).classNamed(name)?.text ?? '')
    );
  }

  private async addObject(shape: ClassShape): Promise<void> {
    const { name } = shape;
    const object = { make: [] as string[], read: [] as string[] };
    this.spec.objects[name] = object;
    for (const params of shape.constructors ?? []) await this.tryListing(object.make, name, shape, params);
    if (object.make.length === 0) {
      Reflect.deleteProperty(this.spec.objects, name);
      return;
    }
    const queries = shape.methods.filter(
      (it) => it.isPublic && !it.isStatic && it.params.length === 0 && it.returns !== 'void',
    );
    const getters = queries.filter((method) => shape.fields.some((field) => namesField(method, field.name)));
    const showing = getters.length > 0 ? getters : queries.filter((method) => QUERY.test(method.name));
    for (const method of [...showing, ...queries.filter((it) => it.name === 'toString')])
      await this.tryListing(object.read, method.name, shape, method);
    this.spec.checks[idOf(name, 'new')] = { calls: [`new ${name}`] };
    this.titles.set(idOf(name, 'new'), `a new ${name} holds the right values`);
  }

  private async addMethod(shape: ClassShape, method: MethodShape): Promise<void> {
    const { name } = method;
    if (name !== 'toString' && method.params.length === 0 && this.spec.objects[shape.name]?.read.includes(`${name}()`))
      return;
    if (name === 'hashCode') {
      this.leftOut.push(`${shape.name}.hashCode: right work may give other numbers`);
      return;
    }
    const id = idOf(shape.name, name);
    const { calls } = (this.spec.checks[id] ??= { calls: [] });
    this.titles.set(id, `${name} does what the handout says`);
    await this.tryListing(calls, `${shape.name}.${name}`, shape, method, id);
    if (calls.length === 0) Reflect.deleteProperty(this.spec.checks, id);
    else if (this.isConsoleProgram(shape)) this.optional.add(id);
  }

  private async tryListing(
    list: string[],
    name: string,
    shape: ClassShape,
    member: MethodShape | string[],
    checkId?: string,
  ): Promise<void> {
    const declaration = declarationOf(this.solution, shape, member);
    const code = declaration && sourceOf(this.solution).methodAt(declaration);
    if (code && /\bprivate\b/.test(code.header.text)) return;
    const classes = [
      ...Object.keys(this.spec.objects),
      ...this.solution.classes.flatMap((it) => (it.constants ? it.name : [])),
    ];
    const tokens = declaration ? tokensIn(this.solution, declaration) : [];
    const types = declaration?.params ?? [];
    const args = types.map((type, index) => argumentFor({ type, name: code?.params[index] ?? '' }, tokens, classes));
    list.push(`${name}(${args.join(', ')})`);
    const cause = args.includes(undefined)
      ? `the kit cannot make a ${types[args.indexOf(undefined)]}`
      : await this.refusalOf(shape.name, checkId);
    if (cause === undefined) return;
    list.pop();
    if (!this.isConsoleProgram(shape)) this.leftOut.push(`${name}: ${cause}`);
  }

  /** The objects that a class's code may take or give, directly or through others. */
  private objectsFor(owner: string): CallsSpec['objects'] {
    const names = new Set([owner]);
    for (const name of names) {
      const code = sourceOf(this.solution).classNamed(name)?.text ?? '';
      for (const other of Object.keys(this.spec.objects)) if (code.includes(other)) names.add(other);
    }
    return Object.fromEntries(Object.entries(this.spec.objects).filter(([name]) => names.has(name)));
  }

  private async refusalOf(owner: string, checkId?: string): Promise<string | undefined> {
    const checks = Object.fromEntries(Object.entries(this.spec.checks).filter(([id]) => id === checkId));
    const refuse: Refuse = (_, cause) => {
      throw new Refusal(cause);
    };
    try {
      const syllabus = syllabusOf({ objects: this.objectsFor(owner), checks }, this.solution, refuse);
      const drawing = new Drawing(syllabus.readers, constantsOf(this.solution));
      const answers = new Answers([stageFor(this.solution, syllabus.readers)]);
      await new Pooling(drawing, answers, refuse, TRIAL_DRAWS).poolsOf(syllabus);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }
}

function idOf(...names: string[]): string {
  return names.map((name) => name.replace(/(?<=[a-z\d])(?=[A-Z])|[^A-Za-z\d]+/g, '-').toLowerCase()).join('.');
}

function yamlList(calls: string | string[]): string {
  return `[${[calls]
    .flat()
    .map((call) => `'${call.replaceAll("'", "''")}'`)
    .join(', ')}]`;
}

/** Drafts `objects` and a check for each public method, having tried them all on the solution. */
export async function draftCalls(solution: Candidate): Promise<Draft> {
  const drafter = new Drafter(solution);
  await drafter.addAll();
  const { spec, titles, optional, leftOut } = drafter;
  const objects = Object.entries(spec.objects).flatMap(([name, { make, read }]) => [
    `  ${name}:`,
    `    make: ${yamlList(make)}`,
    `    read: ${yamlList(read)}${read.length === 0 ? '   # list the methods that show what it holds' : ''}`,
  ]);
  const checks = Object.entries(spec.checks).map(([id, { calls }]): DraftCheck => ({
    id,
    title: titles.get(id),
    isOptional: optional.has(id),
    comment: optional.has(id)
      ? 'If the handout asks for this method, take the # off these lines and give it points.'
      : undefined,
    keys: [`calls: ${yamlList(calls)}`],
  }));
  const advice = [
    '# The arguments of each call are guesses. Whatever the solution does with them is required of students,',
    '# so keep only the methods and the values that the handout speaks of, and add the texts that matter.',
  ];
  return {
    lines: [
      ...(checks.length > optional.size ? advice : []),
      ...leftOut.map((it) => `# Left out: ${it.replace(/\s+/g, ' ')}.`),
      ...(objects.length > 0 ? ['objects:', ...objects] : []),
    ],
    checks,
  };
}
