import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// A folder may import only the layers after its own. Folders that share a layer do not import each other.
const layers = [
  ['runner'],
  ['toolchain'],
  ['meson', 'cmake', 'command'],
  ['building', 'testing'],
  ['ninja'],
  ['wrapper'],
  ['kernels'],
  ['dlls'],
  ['devices'],
  ['parity', 'speed'],
  ['compiler'],
  ['inputs'],
  ['system'],
  ['binary'],
  ['core'],
];

const folders = readdirSync(`${import.meta.dirname}/src`).filter((name) => !name.includes('.'));
const unplaced = folders.filter((folder) => !layers.flat().includes(folder));
if (unplaced.length > 0) throw new Error(`eslint.config.js gives no layer to src/${unplaced.join(', src/')}`);

const zones = layers.flatMap((layer, index) =>
  layer.map((folder) => ({
    target: `./src/${folder}`,
    from: './src',
    except: [folder, ...layers.slice(index + 1).flat()].map((allowed) => `./${allowed}`),
    message: `Imports go one way: ${layers.map((names) => names.join(' | ')).join(' → ')}.`,
  })),
);
// The rooms of the wrapper have an order too. Each may import the files at the top of wrapper/.
const rooms = ['roles', 'link', 'compile', 'driver', 'cache', 'objects'].map((room) => `./src/wrapper/${room}`);
zones.push(...rooms.slice(1).map((room, index) => ({ target: room, from: rooms.slice(0, index + 1) })));
const actionsAreOnTop = { target: folders.map((folder) => `./src/${folder}`), from: './actions' };

export default defineConfig(
  { ignores: ['dist/', 'coverage/', 'build*/'] },
  js.configs.recommended,
  {
    files: ['{actions,src,scripts}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: [...zones, actionsAreOnTop] }],
    },
  },
  {
    files: ['{actions,src}/**/*.ts'],
    ignores: ['src/runner/**'],
    rules: {
      'no-restricted-imports': ['error', { name: '@actions/core', message: 'Only src/runner talks to GitHub.' }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression[source.value="@actions/core"]', message: 'Only src/runner talks to GitHub.' },
      ],
    },
  },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['test/**/*.{js,mjs,cjs}'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
);
