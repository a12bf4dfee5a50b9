name: Run CMake tests
description: Runs a CMake build's tests with ctest, and is green only if every planned test has a good result in this run's own log.

inputs:
  build-dir:
    description: The CMake build directory, or a folder from pack-tests. Without it, that of `preset`, or else `build`.
  labels:
    description: Run only the tests that have one of these labels. Each must exist.
  tests:
    description: Run only these tests, by name or pattern. Each must match a test.
  preset:
    description: A test preset.
  source:
    description: The folder that holds `CMakePresets.json`.
    default: "."
  args:
    description: More arguments for `ctest`, such as `-j 4 -LE slow`.
  command:
    description: The project's own launcher, to run in place of `ctest`. It gets the same arguments and must pass them on.
  shard:
    description: Run one part of the tests, such as `2/4`. The parts are disjoint and together complete.
  devices:
    description: Values for ONEAPI_DEVICE_SELECTOR, one a line. The tests run on each, and each must be present.
  spread:
    description: Run the tests once, divided among the GPUs or tiles that `devices` names (all GPUs if it is empty), one test at a time on each.
    default: "false"
  timeout:
    description: The time limit for the whole step, such as `90s` or `30m`.
    default: "6h"
  min-tests:
    description: Fail if fewer tests are selected, counted before sharding.
    default: "1"
  max-skipped:
    description: Fail if more tests are skipped. A run in which every test is skipped always fails.
  max-skipped-cases:
    description: Fail if more cases inside the tests are skipped, as GoogleTest, Catch2, doctest, TAP or `skip-pattern` show them.
  skip-pattern:
    description: A regular expression for the line that the project's tests print for a skipped case, such as `^\[SKIP\]`. Several go one a line.
  min-kernel-coverage:
    description: Fail if a smaller percentage of the build's kernels ran, on any device. Without it, tests that start SYCL, pass and launch no kernel fail; `0` accepts that.
  allow:
    description: "Ids of problems to turn into warnings, one a line. Add `: pattern` to allow only some kernels, tests or files."

outputs:
  planned:
    description: The number of results that were due. It is the sum of the next four.
  passed:
    description: The number of tests that passed, or failed as expected.
  failed:
    description: The number of tests that failed, crashed, timed out or could not start.
  skipped:
    description: The number of tests that skipped themselves or are disabled.
  missing:
    description: The number of planned tests that did not run or left no result.
  exit-code:
    description: The exit code of ctest or the launcher if that is not 0, else 1 for a red run and 0 for a green one.
  junit:
    description: The path of a JUnit file that agrees with the verdict.
  kernel-coverage:
    description: The percentage of the build's kernels that ran, on the device where it is lowest. It is empty if that is unknown.
  coverage-report:
    description: The path of a JSON file with the kernels of each test, for sum-coverage.

runs:
  using: node24
  main: ../dist/cmake-test.js
