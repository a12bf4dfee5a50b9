// The example project, on the real <sycl/sycl.hpp> and the real device libraries. Its programs reach main(), but the lab has
// no SYCL runtime for Windows, so its tests cannot run.
import { cpSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../../scripts/manifests.js';
import { registeredIn, sharedRunner, SYSTEMS } from './project.js';

const runner = sharedRunner();

test.each(SYSTEMS)(
  '%s builds the example for a GPU, and its programs start and register its kernels',
  async (system) => {
    const job = runner.workspace('brighten', {});
    cpSync(`${ROOT}/examples/brighten`, job.cwd, { recursive: true });
    const { output } = await job.step(`${system}-build`, { gpus: 'Arc B580' });
    expect(output.match(/^::warning.*/gm)).toBeNull();
    const kernels = ['spir64', 'spir64_gen'].flatMap((target) => [`${target} Brighten`, `${target} CountLevels`]);
    // These are the programs' own answers to a call without arguments.
    for (const [program, expected] of Object.entries({ levels: 2, 'pixel-tests': 1 })) {
      const { status, stdout } = await job.run(`build\\${program}.exe`);
      // In a release build the runtime adds kernels of its own.
      const own = stdout.replace(/.*pf_kernel_wrapper.*/g, '');
      expect({ status, kernels: registeredIn(own) }).toEqual({ status: expected, kernels });
    }
  },
);
