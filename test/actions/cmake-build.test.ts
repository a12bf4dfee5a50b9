// What cmake-build decides before CMake configures.
import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as cmakeBuild from '../../actions/cmake-build.js';
import { perform, testContext } from '../support/context.js';
import { scratch } from '../support/folders.js';

async function attempt(inputs: Record<string, string>, tools = {}) {
  const workspace = scratch({ 'CMakeLists.txt': 'project(x)' });
  const result = await perform(
    'cmake-build',
    cmakeBuild,
    inputs,
    testContext({ workspace, env: { PATH: scratch(tools) } }),
  );
  return { ...result, wroteBuildDir: existsSync(`${workspace}/build`) };
}

const cmake = (version: string) => ({ cmake: `#!/bin/sh\necho "cmake version ${version}"\n` });

test.each([
  [{ options: '-B other' }, {}, /must not contain -B, which has the input "build-dir"/],
  [{ options: '--preset=x' }, {}, /the input "preset"/],
  [{ options: '-G "Unix Makefiles"' }, {}, /any generator but Ninja/],
  [{ options: '-G "Visual Studio 17 2022" -A x64' }, {}, /"Visual Studio 17 2022" cannot be used/],
  [{ options: '-G"Visual Studio 16 2019"' }, {}, /"Visual Studio 16 2019" cannot be used/],
  [{ install: 'out', options: '-D CMAKE_INSTALL_PREFIX:PATH=x' }, {}, /must not contain a prefix/],
  [{ source: 'absent' }, {}, /absent has no CMakeLists\.txt/],
  [{}, {}, /CMake is not on PATH.*cmake: true/],
  [{}, cmake('3.24.3'), /CMake 3\.24\.3 .*Use CMake 3\.25 or newer/],
  [{}, cmake('3.25.0'), /Ninja is not on PATH/],
])('%j fails before anything is written: %#', async (inputs, tools, message) => {
  expect(await attempt(inputs, tools)).toMatchObject({ errors: expect.stringMatching(message), wroteBuildDir: false });
});
