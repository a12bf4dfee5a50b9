// A project from a seed: its sources, and all else that a build depends on.
import { readFileSync } from 'node:fs';
import { COMPILERS, SAMPLE } from '../lab.js';
import { kernel, mainCalling, SYCL_EXTERNAL } from '../meson-project.js';
import type { Dice } from './dice.js';
import { type Feature, FEATURES, HANDLER_FEATURES } from './features.js';

export interface GeneratedProject {
  files: Record<string, string>;
  /** The SYCL sources of the static library, and of the program. */
  library: string[];
  program: string[];
  /** For every source but the custom command's. */
  flags: string[];
  variables: Record<string, string>;
  compiler: string;
  ocloc: 'current' | 'old';
  gpus: string;
}

/** A header that may be found, or else a default for its macro. */
const optional = (name: string, macro: string) =>
  `#if __has_include(${name})\n#include ${name}\n#else\n#define ${macro} 0\n#endif`;

const VALUES = `#include <host.h>
#ifdef __SYCL_DEVICE_ONLY__
#include <device.h>
#else
#define DEVICE 0
#endif
#define ASKED_NAME <asked.h>
#if __has_include(ASKED_NAME)
#define ASKED 7
#else
#define ASKED 0
#endif
${optional('<outside.h>', 'OUTSIDE')}
#ifndef FLAG
#define FLAG 0
#endif
#ifndef CONFIGURED
#define CONFIGURED 0
#endif
#define VALUE (HOST + DEVICE + ASKED + OUTSIDE + FLAG + CONFIGURED)
`;
const BY_TARGET = '#if __is_target_arch(spir64_gen)\n#define NATIVE 5\n#else\n#define NATIVE 9\n#endif';

/** The division tells the floating-point models apart, and __LINE__ gives blank lines an effect. */
const cheap = (name: string, number: number, more = '', before = '') =>
  kernel(name, `*value = *value / (VALUE + ${number}.f) + __builtin_LINE()${more};`, `#include "values.h"\n${before}`);

function real(name: string, features: [string, Feature][], dice: Dice) {
  const functions = features.map(([feature, { before = '', body }]) =>
    `${before}\nvoid ${feature}Kernel(sycl::queue &q, float *data) {\n${body}\n}`.replace(
      /\bN\b/g,
      `${2 + dice.below(40)}`,
    ),
  );
  return ['#undef NDEBUG', '#include <sycl/sycl.hpp>', ...functions, `extern "C" void ${name}(int *) {}\n`].join('\n');
}

/** `features` names those to take. With none, no source includes <sycl/sycl.hpp>. */
export function generateProject(dice: Dice, features: string[]): GeneratedProject {
  const number = () => 3 + dice.below(90);
  const sycl: Record<string, string> = {
    first: cheap('first', number()),
    arch: cheap('arch', number(), ' + NATIVE', BY_TARGET),
  };
  for (const [name, all] of Object.entries({ features: FEATURES, handlers: HANDLER_FEATURES })) {
    const chosen = dice.shuffled(Object.entries(all)).filter(([feature]) => features.includes(feature));
    if (chosen.length > 0) sycl[name] = real(name, chosen, dice);
  }
  const names = dice.shuffled(Object.keys(sycl));
  const split = 1 + dice.below(names.length - 1);
  const external = features.includes('externalFunction')
    ? `${SYCL_EXTERNAL} float elsewhere(float x) { return x / 3; }`
    : '';
  return {
    files: {
      ...Object.fromEntries(names.map((name) => [`${name}.cpp`, sycl[name]])),
      'custom.cpp': cheap('custom', number(), '', external),
      'plain.c': `#include "values.h"
void plain(int *value) { for (int at = 0; at < *value; at++) value[at + 1] /= VALUE + ${number()}.f; }\n`,
      'main.cpp': mainCalling(...names, 'custom', 'plain'),
      'launch.hpp': readFileSync(`${SAMPLE}/launch.hpp`, 'utf8'),
      'values.h': VALUES,
      'near/empty.h': '',
      'far/host.h': '#define HOST 1\n',
      'far/device.h': '#define DEVICE 1\n',
      'compiler.cfg': '',
      cpu: 'CORE-AVX2',
    },
    library: names.slice(0, split).map((name) => `${name}.cpp`),
    program: names.slice(split).map((name) => `${name}.cpp`),
    flags: [],
    variables: {},
    compiler: COMPILERS[0],
    ocloc: 'current',
    gpus: features.length > 0 ? 'bmg-g21' : 'dg2-g10',
  };
}
