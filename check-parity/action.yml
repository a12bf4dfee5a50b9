name: Check parity
description: Compares the results of two runs, such as on the CPU and on a GPU, number by number or byte for byte.
inputs:
  reference:
    description: The results that are taken to be right, as a file or a folder.
    required: true
  candidate:
    description: The results to check, as a file or a folder.
    required: true
  tolerance:
    description: The largest absolute difference allowed between two numbers, where no rule sets another. 0 is exact.
    default: "0"
  tolerances:
    description: A YAML file of rules that bound, rename or ignore keys, or declare them to be text.
  device:
    description: The name of the candidate's device. It selects the rules that name a device.
  allow:
    description: "Ids of problems to turn into warnings, one a line. Add `: pattern` to allow only some kernels, tests or files."
outputs:
  compared:
    description: How many values were compared, plus the bytes of files that are compared byte for byte.
  worst:
    description: The largest absolute difference between two numbers. It is Infinity if NaN or infinity met another number.
  report:
    description: The path of a JSON report with each key's worst difference.
runs:
  using: node24
  main: ../dist/check-parity.js
