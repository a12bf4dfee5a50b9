// check-kernels, as the bundled CLI, from start to exit. Medians of interleaved runs.
//
// - Against a probe: compile and link a program that prints sycl::get_kernel_ids() with the sample's objects, and
//   run it. The check reads that same program.
// - Size: the sample for Windows, alone and with 1 GB of constant data in the section that holds its descriptor.
//   The memory is GNU time's peak resident size.
// - Kernels: programs whose descriptor lists 10,000 and 100,000 kernels, made with Intel's own clang-offload-wrapper.
//   Each is checked against its baseline, and the time of a program with one kernel is taken off both.
// - Device code: 100 MB of real SPIR-V in distinct images, plain and compressed, against a Node program that only reads
//   the file and unpacks those images with the same library.
// - jit-gpus: one source with twelve features of the real header, for three GPUs with the current ocloc.
import { cpSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { sourceForEveryGpu } from '../lab/build-comparison/features.js';
import { crossEnv, linuxEnv, oneapiRoot, SAMPLE, withCurrentOcloc } from '../lab/lab.js';
import { DIST, execute, succeed } from '../support/bundle.js';
import { scratch, writeFiles } from '../support/folders.js';
import { against, type Figure, race } from './measure.js';

const UNPACK = fileURLToPath(new URL('unpack-images.cjs', import.meta.url));
const HEALTHY = fileURLToPath(new URL('../lab/kernels/healthy.cpp', import.meta.url));
const PROBE = fileURLToPath(new URL('../lab/kernels/probe.cpp', import.meta.url));

export async function measure(): Promise<Figure[]> {
  const cwd = scratch();
  cpSync(SAMPLE, cwd, { recursive: true });
  const home = { SYCL_WINDOWS_CI_HOME: scratch() };
  const linux = (line: string) => succeed(['/bin/sh', '-ec', line], { cwd, env: linuxEnv() });
  const cross = (line: string) => succeed(['/bin/sh', '-ec', line], { cwd, env: crossEnv() });
  const command = (args: string) => [process.execPath, path.join(DIST, 'cli.js'), 'check-kernels', ...args.split(' ')];
  const check = (args: string) => () => succeed(command(args), { cwd, env: home });

  await linux('icpx -fsycl -c add.cpp scale.cpp');
  const probe = () => linux(`icpx -fsycl ${PROBE} add.o scale.o -o probe; ./probe`);
  const [probing, checking] = await race(5, probe, check('--path probe --count 3'));

  writeFiles(cwd, { 'ballast.s': '.section .rdata,"dr"\n.fill 1000000000,1,1\n' });
  await cross(
    'icx-cl -fsycl -c add.cpp scale.cpp main.cpp; icx-cl -fsycl -fsycl-link add.obj scale.obj -o kernels.obj',
  );
  await cross('clang-19 --target=x86_64-pc-windows-msvc -c ballast.s');
  const objects = 'add.obj scale.obj main.obj kernels.obj';
  await cross(`link ${objects} -out:tiny.exe; link ballast.o ${objects} -out:huge.exe; rm ballast.o`);
  if (statSync(path.join(cwd, 'huge.exe')).size < 1e9) throw new Error('The linker dropped the ballast');
  const [huge, tiny] = await race(11, check('--path huge.exe --count 3'), check('--path tiny.exe --count 3'));
  const timed = await execute(['/usr/bin/time', '-f', '%M', ...command('--path huge.exe')], { cwd, env: home });
  const megabytes = (Number(timed.stderr.trim()) * 1024) / 1e6;

  const wrap = async (table: string[], dll: string, flags = '') => {
    writeFiles(cwd, { table: `[Code|Symbols]\n${table.join('\n')}\n` });
    const tools = `${oneapiRoot()}/bin/compiler`;
    await cross(
      `${tools}/clang-offload-wrapper -host=x86_64-pc-windows-msvc -kind=sycl -target=spir64 ${flags} -batch table -o many.bc`,
    );
    await cross(`${tools}/llc -filetype=obj many.bc -o many.obj; link many.obj -dll -out:${dll} sycl8.lib msvcrt.lib`);
  };
  await linux(`icpx -fsycl -fsycl-device-only -fsycl-device-obj=spirv add.cpp -o small.spv`);
  await linux(`icpx -fsycl -fsycl-device-only -fsycl-device-obj=spirv ${HEALTHY} -o large.spv`);

  const module = readFileSync(path.join(cwd, 'large.spv'));
  const images = Array.from({ length: Math.ceil(1e8 / module.length) }, (_, index) => {
    // The header's bound on ids. With equal images, the check would unpack only one.
    module.writeUInt32LE(module.readUInt32LE(12) + 1, 12);
    writeFiles(cwd, { [`${index}.spv`]: module, [`${index}.sym`]: `_ZTSN4demo6KernelILi${index}EEE\n` });
    return `${index}.spv|${index}.sym`;
  });
  const deviceCode: Figure[] = [];
  for (const [kind, flags] of [
    ['plain', ''],
    ['compressed', '-offload-compress'],
  ]) {
    await wrap(images, `${kind}.dll`, flags);
    const unpack = () => succeed([process.execPath, UNPACK, `${kind}.dll`], { cwd });
    if (Number(await unpack()) < 1e8) throw new Error(`${kind}.dll holds less than 100 MB of device code`);
    const [ours, reading] = await race(5, check(`--path ${kind}.dll --count ${images.length}`), unpack);
    deviceCode.push({
      what: `check-kernels: time for 100 MB of ${kind} device code, over reading and unpacking it`,
      value: ours / reading,
      unit: '×',
      target: { atMost: 3 },
      basis: against(ours, reading),
    });
  }

  const counts = [1, 10_000, 100_000];
  for (const count of counts) {
    const names = Array.from({ length: count }, (_, index) => `_ZTSN4demo6KernelILi${index}EEE\n`);
    writeFiles(cwd, { names: names.join('') });
    await wrap(['small.spv|names'], `${count}.dll`);
    await check(`--path ${count}.dll --baseline ${count}.txt --update-baseline true`)();
  }
  const [one, some, many] = await race(
    5,
    ...counts.map((n) => check(`--path ${n}.dll --count ${n} --baseline ${n}.txt`)),
  );

  writeFiles(cwd, { 'features.cpp': sourceForEveryGpu() });
  await linux('icpx -w -fsycl -fPIC -shared features.cpp -o portable.so');
  const jit = (SYCL_WINDOWS_CI_HOME: string) =>
    succeed(command('--path portable.so --jit-gpus bmg-g21,lnl-m,ptl-h'), {
      cwd,
      env: { ...withCurrentOcloc(linuxEnv()), SYCL_WINDOWS_CI_HOME },
    });
  await jit(home.SYCL_WINDOWS_CI_HOME);
  const [first, cached] = await race(
    3,
    () => jit(scratch()),
    () => jit(home.SYCL_WINDOWS_CI_HOME),
  );

  return [
    {
      what: 'check-kernels is faster than a get_kernel_ids() probe',
      value: probing / checking,
      unit: '×',
      target: { atLeast: 25 },
      basis: against(probing, checking),
    },
    {
      what: 'check-kernels: time for a 1 GB program over a tiny one',
      value: huge / tiny,
      unit: '×',
      target: { atMost: 2 },
      basis: against(huge, tiny),
    },
    {
      what: 'check-kernels: memory for a 1 GB program',
      value: megabytes,
      unit: 'MB',
      target: { atMost: 150 },
      basis: 'peak resident size',
    },
    ...deviceCode,
    {
      what: 'check-kernels: time for each kernel, with 100,000 over 10,000',
      value: (many - one) / 10 / (some - one),
      unit: '×',
      target: { atMost: 1.5 },
      basis: against(many, some),
    },
    {
      what: 'check-kernels: jit-gpus from the cache, over its first run',
      value: cached / first,
      unit: '×',
      target: { atMost: 0.1 },
      basis: against(cached, first),
    },
  ];
}
