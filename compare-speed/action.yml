name: Compare speed
description: Times two commands in turns, and fails if the candidate is slower than allowed.
inputs:
  reference:
    description: The command to compare against. It runs without a shell, and may start with NAME=value assignments.
    required: true
  candidate:
    description: The command to check, in the same form.
    required: true
  runs:
    description: How many times each command is timed after its warm-up, at least 3. More runs follow if these cannot tell.
    default: "10"
  sizes:
    description: Two amounts of work, such as "2, 48", that replace {n} in both commands. The cost per unit is then compared, so that start-up and JIT cancel.
  max-ratio:
    description: The largest ratio that passes, such as 1.1 for 10% slower. Without it the ratio is only reported.
  timeout:
    description: The time limit for the whole step, such as `90s` or `30m`. Without it, runs beyond "runs" end 10 minutes after the start.
  fail-if-unsure:
    description: Whether the verdicts too-noisy and too-short fail the step.
    default: "false"
  allow:
    description: "Ids of problems to turn into warnings, one a line. Add `: pattern` to allow only some kernels, tests or files."
outputs:
  ratio:
    description: The candidate's median time over the reference's, or with sizes their costs per unit. It is empty if a cost is not above zero.
  verdict:
    description: One of within, slower, too-short and too-noisy, or measured when there is no max-ratio.
  report:
    description: The path of a JSON report with every timing.
runs:
  using: node24
  main: ../dist/compare-speed.js
