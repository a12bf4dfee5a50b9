// What meson-build decides before Meson runs. The tools are scripts that answer as the real ones do.
import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as mesonBuild from '../../actions/meson-build.js';
import { perform, testContext } from '../support/context.js';
import { scratch } from '../support/folders.js';

const script = (body: string) => `#!/bin/sh\n${body}\n`;
const TOOLS = {
  meson: script('[ "$1" = --version ] && echo 1.12.0'),
  'icx-cl': script(`echo 'Intel(R) oneAPI DPC++/C++ Compiler 2025.3.2'; echo " \\"clang\\" \\"-D\\" \\"\${3#/D}\\""`),
  cl: script('echo "Microsoft (R) C/C++ Optimizing Compiler Version 19.44.35211 for x64" >&2'),
  link: script('echo "Microsoft (R) Incremental Linker Version 14.44"; exit 1'),
  lib: script(''),
  ocloc: script('[ "$2" = dg1 ] && echo "Matched ids: 12.10.0" && exit; echo "Unknown acronym $2."; exit 226'),
};

async function attempt(inputs: Record<string, string>, changed: Record<string, string | undefined> = {}, env = {}) {
  const tools = Object.entries({ ...TOOLS, ...changed }).filter(([, content]) => content !== undefined);
  const workspace = scratch({ 'meson.build': "project('x')", 'cross.ini': "[host_machine]\nsystem = 'windows'" });
  const distDir = scratch({ 'link-wrapper.cjs': '', 'wrapper-start.cjs': '' });
  const context = testContext({ workspace, distDir, env: { PATH: scratch(Object.fromEntries(tools)), ...env } });
  const result = await perform('meson-build', mesonBuild, { 'cross-file': 'cross.ini', ...inputs }, context);
  return { ...result, log: context.log.text, wroteBuildDir: existsSync(`${workspace}/build`) };
}

test.each([
  [{ gpus: 'bmg-g12' }, /not a GPU/],
  [{ 'fp-model': 'exact' }, /one of precise, strict, fast, none/],
  [{ 'build-dir': './' }, /another folder than source/],
  [{ targets: '--clean' }, /names of targets/],
  [{ jobs: '0' }, /1 or more/],
  [{ install: 'true' }, /the folder to install into/],
  [{ install: 'out', compile: 'false' }, /true when "install" is set/],
  [{ install: 'out', options: '--prefix /opt' }, /must not contain a prefix/],
  [{ options: '--wipe' }, /delete the link wrapper/],
])('%j is bad usage', async (inputs, message) => {
  expect(await attempt(inputs)).toMatchObject({ exitCode: 2, errors: expect.stringMatching(message) });
});

test.each([
  ['no meson.build', { source: 'absent' }, {}, /absent has no meson\.build/],
  ['no cross file', { options: '--cross-file=absent.ini' }, {}, /absent\.ini does not exist/],
  ['no compiler', {}, { 'icx-cl': undefined }, /icx-cl is not on PATH.*setup-oneapi/],
  ['only GNU link', {}, { link: script('echo "link (GNU coreutils) 8.32"') }, /such as GNU link/],
  ['no ocloc', { gpus: 'dg1' }, { ocloc: undefined }, /ocloc is not on PATH, so dg1/],
  [
    'a refused GPU',
    { gpus: 'dg1, tgllp, Arc B580', 'optional-gpus': 'bmg-g21' },
    {},
    /refuses tgllp\. .*optional-gpus/,
  ],
  ['a broken ocloc', { 'optional-gpus': 'dg1' }, { ocloc: script('exit 127') }, /exited with 127/],
])('with %s it fails before anything is written', async (_what, inputs, tools, message) => {
  expect(await attempt(inputs, tools)).toMatchObject({ errors: expect.stringMatching(message), wroteBuildDir: false });
});

test.each([
  ['/absent/icx-cl', /icx-cl does not exist\. Check CXX/],
  [`${scratch({ broken: script('echo no licence; exit 3') })}/broken`, /does not answer as.*\nno licence/],
])('the CXX %s does not give way to another compiler', async (CXX, message) => {
  expect((await attempt({}, {}, { CXX })).errors).toMatch(message);
});

test("a Meson that configures nothing is a failure, and Microsoft's C compiler gets its atomics", async () => {
  const { errors, log } = await attempt({}, { meson: script('echo 1.12.0') }, { CC: 'cl' });
  expect(errors).toMatch(/configured nothing/);
  expect(log).toMatch(/^c = \['\S+\/cl', '\/experimental:c11atomics'\]$[^]*^c_ld = .*'link'\]$/m);
});
