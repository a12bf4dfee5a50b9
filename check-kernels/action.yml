name: Check SYCL kernels
description: Reads programs and libraries, without running them, and fails unless their SYCL kernels are registered.
inputs:
  path:
    description: Programs, libraries, objects, .zip or .whl archives, Meson or CMake build directories or other folders, one path or glob a line.
    default: "build"
  min:
    description: The fewest kernels that each file, or each folder as a whole, must register.
    default: "1"
  count:
    description: The exact number of kernels that each must register, as sycl::get_kernel_ids() counts them.
  require:
    description: Kernels that must be registered, by source or mangled name. A * matches any text.
  baseline:
    description: A file that lists the project's kernels. A lost kernel fails the check, and a new one is reported.
  update-baseline:
    description: Write the baseline file instead of comparing with it.
    default: "false"
  gpus:
    description: GPUs that must have native code for every kernel, or for those in require, such as bmg-g21 or Arc B580.
  jit-gpus:
    description: GPUs whose drivers must be able to compile the portable code. The check compiles it with ocloc, and adds nothing to the binary.
  max-scratch:
    description: The most bytes of scratch memory that a kernel may use for one hardware thread. 0 forbids spills and private arrays.
  previous:
    description: A report of an earlier check, to show what has changed. On GitHub it defaults to the default branch's last report.
  max-growth:
    description: The percentage by which the device code may grow over that of previous.
  guarded-kernels:
    description: Kernels that the program launches only after asking the device, so a GPU may lack what they need, such as fp64. A * matches any text.
  driver:
    description: The GPU driver that must accept the images, rolling or lts. By default lts if ONEAPI_LTS is true, else rolling.
  jobs:
    description: How many runs of ocloc jit-gpus makes at once. Defaults to the number of cores.
  cache:
    description: Whether to keep the results of jit-gpus, and the default branch's report, for later runs.
    default: "true"
  save-cache:
    description: "`auto` saves the whole cache on the default branch, and elsewhere only what the branch added. `true` always saves the whole, and `false` only restores."
    default: auto
  matrix:
    description: Tells the jobs of a matrix apart, so that each is compared with its own report. Leave it as it is.
    default: ${{ toJSON(matrix) }}
  allow:
    description: "Ids of problems to turn into warnings, one a line. Add `: pattern` to allow only some kernels, tests or files."
outputs:
  count:
    description: The number of distinct kernels in all that was checked.
  report:
    description: The path of the JSON report.
  proposed-baseline:
    description: If the kernels differ from the baseline, the path of a file that would pass.
runs:
  using: node24
  main: ../dist/check-kernels.js
