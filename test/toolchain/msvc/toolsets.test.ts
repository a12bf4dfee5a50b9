import { expect, test } from '@jest/globals';
import { chooseToolset, findToolsets } from '../../../src/toolchain/msvc/toolsets.js';
import { testContext } from '../../support/context.js';
import { scratch } from '../../support/folders.js';

/** The two forms that yvals_core.h has had, after a test of the same macro that is no demand. */
const demand = (clang: number, error = '_EMIT_STL_ERROR(STL1000, "Unexpected compiler version");') =>
  `#if __clang_major__ < 99\r\n#define _OLD 1\r\n#endif\r\n#if __clang_major__ < ${clang}\r\n${error}\r\n`;

function studio(toolsets: Record<string, string>, others = {}) {
  const files = Object.entries(toolsets).flatMap(([version, header]) => [
    [`VC/Tools/MSVC/${version}/bin/Hostx64/x64/link.exe`, ''],
    [`VC/Tools/MSVC/${version}/include/yvals_core.h`, header],
  ]);
  return scratch({ ...Object.fromEntries(files), ...others, 'VC/Tools/MSVC/14.99.0/bin/Hostx86/x86/link.exe': '' });
}

/** Its vswhere prints a text, or else lists installs: the incomplete ones only for -all. */
function machine(found: string | Record<string, unknown>[], env = {}) {
  const answer = (all: boolean) =>
    typeof found === 'string' ? found : JSON.stringify(found.filter(({ isComplete }) => all || isComplete !== false));
  const vswhere = `#!/bin/sh\ncase " $* " in *" -all "*) echo '${answer(true)}';; *) echo '${answer(false)}';; esac`;
  const programs = scratch({ 'Microsoft Visual Studio/Installer/vswhere.exe': vswhere });
  return testContext({ platform: 'win32', env: { 'ProgramFiles(x86)': programs, ...env } });
}

const STUDIOS = [
  { installationPath: studio({ '14.60.1': demand(23) }), isPrerelease: true },
  { installationPath: studio({ '14.44.35207': demand(19) }) },
  { installationPath: studio({ '14.52.36510': demand(22), '14.29.30133': demand(11, '#error STL1000: Unexpected') }) },
];

test.each([
  [23, undefined, '14.52.36510'],
  [21, undefined, '14.44.35207'],
  [18, undefined, '14.29.30133'],
  [undefined, undefined, '14.52.36510'],
  [23, '14.44', '14.44.35207'],
  [23, '14.60.1', '14.60.1'],
])('Clang %s with the toolset input %s gets MSVC %s', async (clang, wanted, expected) => {
  const context = machine(STUDIOS);
  expect(chooseToolset(await findToolsets(wanted, context), { version: 'x', clang }, context).version).toBe(expected);
});

const versionsOn = async (...studios: Record<string, unknown>[]) =>
  (await findToolsets(undefined, machine(studios))).map(({ version }) => version);

test('the preview toolset of a released Visual Studio comes last', async () => {
  const installationPath = studio(
    { '14.51.36231': demand(20), '14.52.36510': demand(22) },
    { 'VC/Auxiliary/Build/Microsoft.VCToolsVersion.Preview.txt': '14.52.36510\r\n' },
  );
  expect(await versionsOn({ installationPath })).toEqual(['14.51.36231', '14.52.36510']);
});

test('a Visual Studio that waits for a restart is found, and comes last', async () => {
  const waiting = { installationPath: studio({ '14.51.36231': demand(20) }), isComplete: false };
  expect(await versionsOn(waiting, STUDIOS[1])).toEqual(['14.44.35207', '14.51.36231']);
});

test.each([
  ['no vswhere', testContext({ platform: 'win32', env: {} }), 'Visual Studio was not found'],
  ['a vswhere that prints no JSON', machine('Error 0x57'), 'Repair Visual Studio'],
  ['no C++ workload', machine([{ installationPath: studio({}) }]), 'Desktop development with C++'],
])('a machine with %s is refused', async (_, context, message) => {
  await expect(findToolsets(undefined, context)).rejects.toThrow(message);
});

const active = (target: string) =>
  machine(STUDIOS, {
    VSCMD_VER: '18.12',
    VSCMD_ARG_TGT_ARCH: target,
    VCToolsInstallDir: `${STUDIOS[2].installationPath}/VC/Tools/MSVC/14.52.36510/`,
  });

test('an active toolset that does not fit is an error, unless `toolset` names one to put ahead of it', async () => {
  const context = active('x64');
  const toolsets = await findToolsets(undefined, context);
  expect(() => chooseToolset(toolsets, { version: '2025.3.0', clang: 21 }, context)).toThrow(
    /MSVC 14\.52\.36510 needs Clang 22.*or an older "toolset"/,
  );
  expect(await findToolsets('14.44', context)).toMatchObject([{ studio: STUDIOS[1].installationPath }]);
  await expect(findToolsets(undefined, active('x86'))).rejects.toThrow('builds for x86');
  expect(await findToolsets('14.52', active('x86'))).toMatchObject([{ studio: STUDIOS[2].installationPath }]);
});
