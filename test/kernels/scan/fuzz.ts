// Scans seeded mutations of every fixture. fuzz.test.ts runs it under a cap on time and memory.
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { BitcodeGraph } from '../../../src/binary/bitcode-graph.js';
import { Failure } from '../../../src/core/errors.js';
import { resolveGpus } from '../../../src/devices/gpus.js';
import { compiledKernels } from '../../../src/kernels/scan/contents.js';
import { checkKernels } from '../../../src/kernels/check.js';
import { examineBundles, graphsOf } from '../../../src/kernels/scan/reopen.js';
import { Scanner } from '../../../src/kernels/scan/scanner.js';
import { fileSubject } from '../../../src/kernels/subjects/subject.js';
import { testContext } from '../../support/context.js';
import { fixture, FIXTURES } from '../../support/kernel-fixtures.js';

const [workspace, runs] = [process.argv[2], Number(process.argv[3])];
const names = ['windows', 'linux'].flatMap((system) =>
  readdirSync(path.join(FIXTURES, system))
    .sort()
    .map((name) => `${system}/${name}`),
);
const originals = new Map(names.map((name) => [name, fixture(name)]));
const value = fc.oneof(fc.constantFrom(0, 1, 0x7fff_ffff, 0xffff_ffff), fc.nat(20_000), fc.nat());
const edit = fc.record({ at: fc.noBias(fc.nat(1_000_000)), value, width: fc.constantFrom(1, 2, 4) });

const tally = { read: 0, refused: 0 };
const expected = { min: 0, require: [], gpus: resolveGpus(['dg2-g10', 'tgllp']), guardedKernels: [], maxScratch: 0 };
const context = testContext({ workspace });
const property = fc.asyncProperty(
  fc.noBias(fc.constantFrom(...names)),
  fc.array(edit, { minLength: 4 }),
  async (name, edits) => {
    const bytes = Buffer.from(originals.get(name)!);
    for (const { at, value, width } of edits) bytes.writeUIntLE(value % 256 ** width, at % (bytes.length - 4), width);
    const file = path.join(workspace, 'mutant');
    writeFileSync(file, bytes);
    try {
      const subject = fileSubject(file, new Scanner({ workspace }));
      await checkKernels([subject], expected, context);
      // The check reads an object's instructions only when it meets another.
      examineBundles(subject.files[0].parts, (bundles, part) => {
        const kernels = [...compiledKernels([part])];
        for (const graph of bundles.flatMap(({ code }) => graphsOf(code))) {
          for (const kernel of kernels) graph.bodyOf(kernel);
          if (graph instanceof BitcodeGraph) graph.requirementsOf(kernels);
        }
      });
      tally.read++;
    } catch (error) {
      if (!(error instanceof Failure) || !error.message.startsWith('mutant')) throw error;
      tally.refused++;
    }
  },
);
await fc.assert(property, { seed: 5, numRuns: runs });
console.log(JSON.stringify({ ...tally, peakBytes: process.resourceUsage().maxRSS * 1024 }));
