import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const folder = (name) => ({
  regex: `^(\\.\\./)+${name}/`,
  message: 'main/ and renderer/ import src/ and never each other; src/ imports neither.',
});
const NODE = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'Whatever needs Node belongs in main/.',
};
const ELECTRON = { regex: '^electron(/|$)', message: 'Only main/electron/ may import Electron.' };
const SHELL = {
  regex: '/electron/(?!loaded$)',
  message: 'The command line must run without Electron.',
};
const VIEWS = { regex: '^(svelte|dexie)(/|$)', message: 'This belongs in renderer/.' };
const TESTING = { regex: '(^|/)testing/', message: 'Only tests may import from testing/.' };

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** A folder's source may import none of these; its tests are only kept from the other folders. */
const boundary = (name, folders, others) => [
  { files: [`${name}/**`], rules: forbid(...folders.map(folder)) },
  {
    files: [`${name}/**`],
    ignores: TESTS,
    rules: forbid(...folders.map(folder), ...others, TESTING),
  },
];

const PURE_GLOBALS = ['structuredClone', 'TextDecoder', 'TextEncoder', 'URL', 'atob', 'btoa'];
const IMPURE = 'src/ is pure: take the time or the dice as an argument.';

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
  { files: ['renderer/**', 'e2e/**', 'bench/**'], languageOptions: { globals: globals.browser } },
  { ignores: ['src/**', 'renderer/**'], languageOptions: { globals: globals.nodeBuiltin } },
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      // Electron's prompt() throws, and its alert() and confirm() can freeze inputs on Windows.
      'no-alert': 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'svelte/no-at-html-tags': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      // The type checker knows more names than the linter does.
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  boundary('src', ['main', 'renderer'], [NODE, ELECTRON, VIEWS]),
  boundary('renderer', ['main'], [NODE, ELECTRON]),
  boundary('main', ['renderer'], [ELECTRON, SHELL, VIEWS]),
  boundary('main/electron', ['renderer'], [VIEWS]),
  {
    files: ['src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'globalThis',
        ...Object.keys({ ...globals.browser, ...globals.node }).filter(
          (name) => !PURE_GLOBALS.includes(name),
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: IMPURE },
        { object: 'Math', property: 'random', message: IMPURE },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name=/^(UTC)?Date$/][arguments.length=0]',
          message: IMPURE,
        },
        { selector: 'CallExpression[callee.name="Date"]', message: IMPURE },
      ],
    },
  },
);
