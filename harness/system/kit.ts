import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

const root = findRoot(__dirname);

/** A file that ships with the kit, whether it runs from source, from dist/ or from a platform bundle. */
export function kitPath(...parts: string[]): string {
  return join(root, ...parts);
}
