// What may happen between two runs. Each is given a number that no earlier change had.
import { COMPILERS } from '../lab.js';
import type { GeneratedProject } from './generate.js';

type Change = (project: GeneratedProject, number: number) => unknown;

const other = <T>(current: T, [one, two]: T[]) => (current === one ? two : one);

export const CHANGES: Record<string, Change> = {
  source: ({ files }, number) => (files['first.cpp'] = files['first.cpp'].replace(/\d+\.f/, `${number}.f`)),
  'custom source': ({ files }, number) => (files['custom.cpp'] = files['custom.cpp'].replace(/\d+\.f/, `${number}.f`)),
  whitespace: ({ files }) => (files['first.cpp'] = files['first.cpp'].replace('extern', '\n  extern')),
  comment: ({ files }, number) => (files['arch.cpp'] = files['arch.cpp'].replace('extern', `// ${number}\nextern`)),
  'device header': ({ files }, number) => (files['far/device.h'] = `#define DEVICE ${number}\n`),
  'hiding header': ({ files }, number) => (files['near/host.h'] = `#define HOST ${number}\n`),
  'asked header': ({ files }) => ('far/asked.h' in files ? delete files['far/asked.h'] : (files['far/asked.h'] = '')),
  flag: (project, number) => (project.flags = [`-DFLAG=${number}`]),
  CPATH: ({ files, variables }, number) => {
    files[`outside${number}/outside.h`] = `#define OUTSIDE ${number}\n`;
    variables.CPATH = `../outside${number}`;
  },
  'configuration file': ({ files }, number) => (files['compiler.cfg'] = `-DCONFIGURED=${number}\n`),
  'IGC variable': (project) => {
    // The old ocloc does not read it.
    project.ocloc = 'current';
    project.variables.IGC_ExtraOCLOptions = other(project.variables.IGC_ExtraOCLOptions, ['-cl-opt-disable', '']);
  },
  CPU: ({ files }) => (files.cpu = other(files.cpu, ['SSE4.2', 'CORE-AVX2'])),
  compiler: (project) => (project.compiler = other(project.compiler, COMPILERS)),
  ocloc: (project) => (project.ocloc = other(project.ocloc, ['old', 'current'])),
};
