import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.spec.ts', 'harness/tests/**'];

function forbidImports(files, folders, message, exceptions = []) {
  const group = folders.map((folder) => `**/${folder}/**`);
  return {
    files: [files],
    ignores: [...tests, ...exceptions],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

export default defineConfig(
  // Submissions are test data: written as students write, and some faulty on purpose.
  { ignores: ['dist', 'examples', 'fixtures/submissions'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    ignores: [...tests, 'jest.config.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: tests, languageOptions: { globals: globals.jest } },
  forbidImports('harness/**', ['specs', 'reference'], 'Only harness/main.ts knows the assignments.', [
    'harness/main.ts',
  ]),
  forbidImports('specs/**', ['reference'], 'The rules are written apart from the reference.'),
  forbidImports('reference/**', ['harness', 'specs'], 'A reference knows nothing of the kit.'),
);
