import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const pending = new Set<() => void>();

function cleanUp(): void {
  for (const task of [...pending].reverse()) task();
}

/** Runs a synchronous task once: when the returned function is called, or else as the process ends. */
export function atExit(task: () => void): () => void {
  const once = (): void => {
    if (!pending.delete(once)) return;
    if (pending.size === 0) process.off('exit', cleanUp);
    task();
  };
  if (pending.size === 0) process.on('exit', cleanUp);
  pending.add(once);
  return once;
}

/** Makes Ctrl-C and its kin an ordinary exit, so that every `atExit` task runs. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const item of readdirSync(folder, { withFileTypes: true })) {
    if (item.isDirectory()) unlock(join(folder, item.name));
  }
}

function removeFolder(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Outside a sandbox, a submission can take the permissions off its scratch folder.
    unlock(path);
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function temporaryFolder(): TemporaryFolder {
  const path = mkdtempSync(join(tmpdir(), 'rpskit-'));
  return { path, remove: atExit(() => removeFolder(path)) };
}
