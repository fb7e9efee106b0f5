import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as Esbuild from 'esbuild';
import type { BuildProblem, StyleResult } from '../../model/candidate';
import { Script } from '../../model/probe';
import type { Settings } from '../../model/settings';
import { kitPath } from '../../system/kit';
import type { Build, BuiltClass, Language, Unit } from '../language';
import { codeOnly } from '../lexer';
import { completeOutline } from '../outline';
import type { Prober } from '../session/prober';
import type { Driver } from '../session/session';
import type { Launch } from '../session/workspace';
import { mayBeSlow } from '../slowness';
import { bundle, MISSING_PACKAGE } from './bundle';
import type { Erased } from './erase';
import { loadEsbuild } from './esbuild';
import { resolveImport, scanScript, scriptDependencies } from './scan';

function problemsIn(error: unknown, unitAt: (file: string) => Unit): BuildProblem[] {
  const { errors } = error as Partial<Esbuild.BuildFailure>;
  if (!errors) throw error;
  return errors.map(({ text, location }) => {
    const unit = unitAt(location?.file ?? '');
    // The bundler sees erased code, so its line numbers are not the student's; its quoted name leads to the line.
    const quoted = location?.file.startsWith('/') ? undefined : [...text.matchAll(/"([^"]+)"/g)].at(-1)?.[1];
    const line = quoted ? unit.text.split('\n').findIndex((it) => it.includes(quoted)) + 1 : location?.line;
    const message = text.replace(/"submission:(\d+)"/, (_, index: string) => unitAt(index).path);
    return { file: unit.path, line: line || 1, message, isUnsupported: text.startsWith(MISSING_PACKAGE) };
  });
}

async function describe(modules: Map<number, Erased>, units: Unit[], prober: Prober): Promise<BuiltClass[]> {
  const script = new Script();
  const asked = [...modules].map(([index, module]) => ({
    ...module,
    index,
    slot: module.names.some((name) => name !== 'main') ? script.describe(String(index)) : undefined,
  }));
  const seen = await prober.run(script);
  return asked.flatMap(({ unit, index, slot }) => {
    const elsewhere = units.map((other) => (other === unit && units.length > 1 ? '' : codeOnly(other.text, 'node')));
    const isCalled = (name: string): boolean => elsewhere.some((code) => code.includes(`.${name}`));
    const shapes = ((slot && seen(slot).shapes) ?? []).filter(({ name }) => unit.declares.includes(name));
    const stem = unit.declares.at(-1) ?? '';
    if (!shapes.some(({ name }) => name === stem)) {
      shapes.push({ type: `${index}#`, name: stem, fields: [], methods: [], interfaces: [] });
    }
    return shapes.map((shape) => ({
      ...shape,
      file: unit.path,
      methods: shape.methods.map((method) => ({ ...method, isCalled: isCalled(method.name) })),
    }));
  });
}

/** TypeScript and JavaScript, as ES modules or CommonJS. */
export class NodeScripts implements Language {
  readonly id = 'node';
  readonly scan = scanScript;
  readonly dependencies = scriptDependencies;

  constructor(private readonly settings: Settings) {}

  async build(units: Unit[]): Promise<Build> {
    const esbuild = await loadEsbuild();
    const { erase, modulePath } = await import('./erase');
    const problems: BuildProblem[] = [];
    const erased = new Map<number, Erased>();
    for (const [index, unit] of units.entries()) {
      await erase(esbuild, unit, index).then(
        (module) => erased.set(index, module),
        (error: unknown) => problems.push(...problemsIn(error, () => unit)),
      );
    }
    const needsBroken = (unit: Unit, visited = new Set<Unit>()): boolean =>
      !erased.has(units.indexOf(unit)) ||
      [...unit.mentions]
        .flatMap((specifier) => resolveImport(unit, specifier, units) ?? [])
        .some((needed) => !visited.has(needed) && needsBroken(needed, visited.add(needed)));
    const built = new Map<number, Erased>();
    const files: Build['files'] = { 'driver.cjs': readFileSync(kitPath('dist/node-driver.js')) };
    for (const [index, module] of [...erased].filter(([, { unit }]) => !needsBroken(unit))) {
      try {
        files[`${index}.mjs`] = await bundle(esbuild, index, erased, units);
        built.set(index, module);
      } catch (error) {
        problems.push(...problemsIn(error, (file) => units[Number(/\d+/.exec(file)?.[0])] ?? module.unit));
      }
    }
    const methods = [...erased.values()].flatMap((module) => module.methods);
    const declarations = [...erased.values()].flatMap((module) => module.declarations);
    return {
      mayBeSlow: mayBeSlow(units, 'node', declarations),
      problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
      methods: completeOutline(methods, units, 'node'),
      declarations,
      files,
      driver: this.driver(),
      entries: new Map([...built].map(([index, { unit }]) => [unit.path, modulePath(unit, index)])),
      classes: (prober) => describe(built, units, prober),
      pathOf: (index) => units[Number(index)]?.path,
    };
  }

  checkStyle(): Promise<StyleResult> {
    return Promise.resolve({ problem: 'Checkstyle reads Java only.' });
  }

  close(): void {
    // esbuild's helper process ends with ours.
  }

  private driver(): Driver {
    const node = realpathSync(process.execPath);
    const prefix = dirname(dirname(node));
    // Above the limit that the driver's watchdog holds, since V8 aborts without a word at its own.
    const heap = `--max-old-space-size=${this.settings.limits.memoryMegabytes + 384}`;
    const launch: Launch = {
      command: (_scratch, build) => [
        node,
        heap,
        '--enable-source-maps',
        '--no-warnings',
        '--v8-pool-size=1',
        join(build, 'driver.cjs'),
      ],
      visible: existsSync(join(prefix, 'conda-meta')) ? [node, join(prefix, 'lib')] : [node],
    };
    return { launchFor: () => launch, encode: (request) => JSON.stringify(request) };
  }
}
