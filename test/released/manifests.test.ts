// A workflow written against any release finds every action, input, default and output that it names.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cli, DIST } from '../support/bundle.js';
import { RELEASED_ACTIONS } from './workspace.js';

type Inputs = Record<string, { default?: string; required?: boolean }>;

const read = (file: string) => parse(readFileSync(file, 'utf8'));
const terms = (inputs: Inputs) =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, [input.default ?? '', input.required ?? false]]),
  );
const requiredOf = (inputs: Inputs) => Object.keys(inputs).filter((name) => inputs[name].required);

describe.each(RELEASED_ACTIONS)('$action of $release', ({ action, manifest }) => {
  const folder = path.join(DIST, '..', action === 'run' ? '.' : action);
  const before = read(manifest);
  const now = () => read(path.join(folder, 'action.yml'));

  test('keeps its inputs and their defaults', () => {
    expect(terms(now().inputs)).toMatchObject(terms(before.inputs));
  });

  test('requires no further input', () => {
    expect(requiredOf(now().inputs).sort()).toEqual(requiredOf(before.inputs).sort());
  });

  test('keeps its outputs', () => {
    expect(Object.keys(now().outputs)).toEqual(expect.arrayContaining(Object.keys(before.outputs)));
  });

  test('starts on the same runners', () => {
    const { using, main } = now().runs;
    expect([using, existsSync(path.join(folder, main))]).toEqual([before.runs.using, true]);
  });

  test('is a command that takes each input as a flag', async () => {
    const flags = Object.keys(before.inputs).map((name) => `--${name}`);
    const { status, stdout } = await cli([action, ...flags.map((flag) => `${flag}=x`), '--help']);
    expect(status).toBe(0);
    expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  });
});

test('the package keeps the name of its command', () => {
  expect(read(path.join(DIST, '..', 'package.json')).bin).toMatchObject({ 'sycl-windows-ci': 'dist/cli.js' });
});
