// A project's CTestCustom.cmake overrules our limit on the output, so ctest may cut it in Test.xml. Its text log has all of it.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { isFile } from '../../system/files.js';
import { watchLines } from '../../system/output.js';
import { CUT_MARK, OutputBuffer } from '../../testing/output.js';
import type { TestEntry } from './results-file.js';

/** The first is the wording of CMake 3.25. */
export const CUT_BY_CTEST = /(The rest|This part) of the test output was removed since it exceeds the threshold of/;
const END_OF_OUTPUT = '<end of output>';

export class FullOutputs {
  private outputs?: Promise<Map<string, string>>;

  constructor(
    private readonly resultsFile: string,
    private readonly notable: readonly RegExp[],
  ) {}

  async complete(entry: TestEntry): Promise<TestEntry> {
    const { name, commandLine = '', output = '' } = entry;
    if (!CUT_BY_CTEST.test(output)) return entry;
    this.outputs ??= this.read();
    return { ...entry, output: (await this.outputs).get(keyOf(name, commandLine)) ?? `${CUT_MARK}\n${output}` };
  }

  /** A test's last attempt replaces the earlier ones, as in Test.xml. */
  private async read(): Promise<Map<string, string>> {
    const folder = path.dirname(this.resultsFile);
    const file = path.join(folder, '..', 'Temporary', `LastTest_${path.basename(folder)}.log`);
    const outputs = new Map<string, string>();
    if (!isFile(file)) return outputs;
    let name = '';
    let command = '';
    let previous = '';
    let output: OutputBuffer | undefined;
    const stream = createReadStream(file);
    watchLines(stream, (line) => {
      if (output === undefined) {
        name = /^\d+\/\d+ Test: (.*)/.exec(line)?.[1] ?? name;
        command = /^Command: (.*)/.exec(line)?.[1] ?? command;
        if (previous === 'Output:') output = new OutputBuffer(this.notable);
        previous = line;
      } else if (line.endsWith(END_OF_OUTPUT)) {
        output.add(line.slice(0, -END_OF_OUTPUT.length));
        outputs.set(keyOf(name, command), output.text());
        output = undefined;
      } else {
        output.add(`${line}\n`);
      }
    });
    await once(stream, 'close');
    return outputs;
  }
}

/** Tests in different directories may share a name. The two logs quote a command differently. */
function keyOf(name: string, commandLine: string): string {
  return `${name}\n${(commandLine.split('\n')[0] ?? '').replace(/["\\/\s]/g, '')}`;
}
