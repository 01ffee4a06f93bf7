import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** From the top down. Each may import only from those after it. */
const LAYERS = ['cli', 'server', 'graphql', 'features', 'db', 'messages', 'domain'];
const BROWSER_APPS = ['site', 'staff', 'embed'];

const folders = (names) => `^(\\.\\./)+(src/)?(${names.join('|')})/`;
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const upwardsFrom = (layer) => ({
  regex: folders([...BROWSER_APPS, 'ui', ...LAYERS.slice(0, LAYERS.indexOf(layer))]),
  message: `Imports run downwards: ${LAYERS.join(' > ')}.`,
});
const inputAndOutput = {
  regex: '^(node:(?!crypto$)|(pg|pino|ws|graphql.*)$|@prisma/)',
  message: 'The domain is pure: it does no I/O.',
};
const theServer = {
  regex: `${folders(LAYERS)}|^node:`,
  message: 'Browser code reaches the service through GraphQL alone.',
};
const appsOtherThan = (own) => ({
  regex: folders(BROWSER_APPS.filter((app) => app !== own)),
  message: 'What the browser apps share belongs in src/ui, which imports none of them.',
});

export default defineConfig(
  globalIgnores(['**/dist', '**/generated', '**/.next', '.usher']),
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['examples/html/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['{src,packages/*/src}/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 300],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  LAYERS.map((layer) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: forbid(upwardsFrom(layer), ...(layer === 'domain' ? [inputAndOutput] : [])),
  })),
  [...BROWSER_APPS, 'ui'].map((folder) => ({
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: forbid(theServer, appsOtherThan(folder)),
  })),
  { files: ['packages/*/src/**/*.{ts,tsx}'], rules: forbid(theServer) },
);
