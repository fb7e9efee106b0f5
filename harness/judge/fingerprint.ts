import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { findCheckstyle } from '../languages/java/checkstyle';
import { helperSources } from '../languages/java/helpers';
import { findJdk } from '../languages/java/jdk';
import type { Settings } from '../model/settings';
import { kitPath } from '../system/kit';

function filesIn(folder: string, pattern: RegExp): string[] {
  const names = existsSync(kitPath(folder)) ? readdirSync(kitPath(folder), { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => kitPath(folder, name));
}

/** Changes whenever anything but the upload could change a grade: the settings, the kit or its tools. */
export function gradingFingerprint(settings: Settings): string {
  const checkstyleSizes = findCheckstyle()?.map((jar) => statSync(jar).size);
  const hash = createHash('sha256').update(JSON.stringify([settings, findJdk()?.version, checkstyleSizes]));
  const files = [
    ...filesIn('dist', /^(rpskit|node-driver)\.js$/),
    ...filesIn('fixtures/golden', /\.golden$/),
    ...filesIn('specs', /\.xml$/),
    ...helperSources(),
  ];
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 32);
}
