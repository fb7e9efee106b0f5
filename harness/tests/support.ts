import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { edited, verdictOf } from '../../fixtures/tools/submissions';
import { kitPath } from '../system/kit';

export const CLI = kitPath('dist/rpskit.js');

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder, removed after the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'test-'));
  folders.push(folder);
  return folder;
}

export interface RunOptions {
  env?: Record<string, string | undefined>;
  cwd?: string;
  input?: string;
}

export function run(file: string, args: string[], { env, cwd, input = '' }: RunOptions = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    const child = spawn(file, args, { cwd, env: { ...process.env, ...env } });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
  });
}

export function rpskit(args: string[], options?: RunOptions) {
  return run(process.execPath, [CLI, ...args], options);
}

export function folderOf(files: Record<string, string | Buffer>, folder = scratch()) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** The sources of a fixture, or of a reference such as `reference/rps7/java`, by path. */
export function sourcesOf(name: string): Record<string, string> {
  const isReference = name.startsWith('reference/');
  const { base, edits = [] } = isReference ? { base: undefined } : verdictOf(name);
  if (base) {
    const sources = Object.entries(sourcesOf(base)).map(([path, text]) => ({ path, text }));
    return Object.fromEntries(edited({ sources, ignored: [] }, edits).sources.map(({ path, text }) => [path, text]));
  }
  const folder = isReference ? kitPath(name) : kitPath('fixtures/submissions', name);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(java|[cm]?[jt]s)$/.test(path),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** A folder that holds a fixture's sources. */
export function submission(name: string) {
  return folderOf(sourcesOf(name));
}
