import { existsSync } from 'node:fs';
import { UsageError } from '../model/errors';
import { kitPath } from '../system/kit';

export function referencePath(assignmentId: string, language: 'java' | 'typescript'): string {
  const path = kitPath('reference', assignmentId, language);
  if (existsSync(path)) return path;
  throw new UsageError('This copy of rpskit holds no reference solution.');
}
