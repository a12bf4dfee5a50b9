// Builds a generated project both ways, then changes it and does so again.
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { DIST, execute, step, succeed, type Where } from '../../support/bundle.js';
import { scratch, writeFiles } from '../../support/folders.js';
import { withCmake } from '../cmake-project.js';
import { crossEnv, LAB, linuxEnv, oneapiRoot, withCurrentOcloc } from '../lab.js';
import { SET_UP } from '../stand-ins/hosted-runner.js';
import { CHANGES } from './changes.js';
import { compareDirectories } from './compare.js';
import { diceOf } from './dice.js';
import { type GeneratedProject, generateProject } from './generate.js';
import { buildFiles, inputsOf, plainConfigure, plainMesonLink, type Platform } from './systems.js';

export interface History extends Platform {
  seed: number;
  /** Of features.ts. */
  features?: string[];
  /** Of changes.ts. The seed gives their order, and whether each finds the build directories kept. */
  changes?: string[];
  /** In place of the seed's choice. */
  keep?: boolean;
  /** Another release's bundle, in place of ours. */
  dist?: string;
}

/** The real compilers, but told which CPU they run on. */
function compilersOnCpu({ compiler }: GeneratedProject, windows: boolean, cwd: string) {
  const [folder, names] = windows
    ? [`${LAB}/cross/${compiler}`, ['icx-cl']]
    : [`${oneapiRoot(compiler)}/bin`, ['icx', 'icpx']];
  const script = (name: string) =>
    `#!/bin/bash\nread -r cpu <${cwd}/cpu\nexec ${folder}/${name} "\${@/%xHost/x$cpu}"\n`;
  return Object.fromEntries(names.map((name) => [`bin/${name}`, script(name)]));
}

function envOf({ compiler, ocloc, variables }: GeneratedProject, { windows, runner }: Platform, cwd: string) {
  if (runner) return { ...SET_UP, ...variables };
  const lab = withCmake(windows ? crossEnv(compiler) : { ...linuxEnv(compiler), CC: 'icx', CXX: 'icpx' });
  const env = ocloc === 'current' ? withCurrentOcloc(lab) : lab;
  const configuration = Object.fromEntries(['ICXCFG', 'ICPXCFG', 'ICXCLCFG'].map((it) => [it, `${cwd}/compiler.cfg`]));
  return { ...env, PATH: `${cwd}/bin:${env.PATH}`, ...configuration, ...variables };
}

/** Leaves a file alone if its text is the same, so that a kept directory rebuilds only what it must. */
function update(cwd: string, files: Record<string, string>, earlier: Record<string, string>) {
  for (const name of Object.keys(earlier)) if (!(name in files)) rmSync(path.join(cwd, name));
  writeFiles(cwd, Object.fromEntries(Object.entries(files).filter(([name, text]) => earlier[name] !== text)));
}

async function buildPlainly(project: GeneratedProject, platform: Platform, { cwd, env }: Required<Where>) {
  const { runner } = platform;
  const run = async (command: string[], folder = cwd) => {
    // Only cmd finds meson.cmd.
    const inWindows = command[0] === 'meson' ? ['cmd', '/c', ...command] : command;
    const where = { cwd: folder, env };
    const { status, output } = await (runner ? runner.run(inWindows, where) : execute(command, where));
    if (status !== 0) throw new Error(output);
  };
  if (!existsSync(`${cwd}/plain`)) await run(plainConfigure(platform));
  await run(['ninja', '-C', 'plain', '-j', '2']);
  const linksKernels = platform.system === 'cmake' || !platform.windows;
  if (!linksKernels) await run(plainMesonLink(project, platform), `${cwd}/plain`);
}

export async function* runHistory(history: History) {
  const { seed, windows, runner, dist = DIST } = history;
  const dice = diceOf(seed);
  const project = generateProject(dice, history.features ?? []);
  const [cwd, tools] = [scratch(), scratch()];
  const node = (script: string, where: Where) => execute([process.execPath, `${dist}/${path.basename(script)}`], where);
  let [written, lastResult] = [{}, ''];

  for (const [index, change] of ['first run', ...dice.shuffled(history.changes ?? [])].entries()) {
    CHANGES[change]?.(project, 100 + index);
    const files = { ...project.files, ...buildFiles(project, history), ...compilersOnCpu(project, windows, cwd) };
    update(cwd, files, written);
    written = files;
    const env = envOf(project, history, cwd);
    const inputs = inputsOf(project, history);

    // No build system supports another compiler in a directory that it has configured.
    const isFresh = index === 0 || change === 'compiler' || !(history.keep ?? dice.pick([true, false]));
    const before = lastResult;
    // Ninja does not see every change. It does once the sources have new dates, as after a checkout.
    // Until then the plain build keeps the code of another ocloc, which ours rightly makes anew.
    const inKept = change === 'ocloc' ? ['touched'] : ['kept', 'touched'];
    for (const directories of isFresh ? ['fresh'] : inKept) {
      if (isFresh) for (const name of ['plain', 'build']) rmSync(`${cwd}/${name}`, { recursive: true, force: true });
      if (directories === 'touched') await succeed(['/bin/sh', '-c', 'touch *.c *.cpp'], { cwd });
      await buildPlainly(project, history, { cwd, env });
      const where = { cwd, env: { ...env, RUNNER_TOOL_CACHE: runner?.spell(tools) ?? tools }, node };
      const { status, output, summary } = await (runner?.step ?? step)(`${history.system}-build`, inputs, where);
      const { result, ...comparison } = await compareDirectories(`${cwd}/plain`, `${cwd}/build`, project.compiler);
      lastResult = result;
      yield {
        ...comparison,
        cwd,
        change,
        directories,
        hadEffect: result !== before,
        hits: Number(/Compile cache: (\d+) hit/.exec(summary)?.[1] ?? 0),
        errors: status === 0 ? [] : (output.match(/^::error.*/gm) ?? [output]),
      };
    }
  }
}

export async function roundsOf(history: History) {
  const rounds = [];
  for await (const round of runHistory(history)) rounds.push(round);
  return rounds;
}
