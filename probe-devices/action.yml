name: Probe SYCL devices
description: Lists the SYCL devices of this machine, and fails if one that you require is not there.
inputs:
  require:
    description: What the machine must have, as a list. An item is a type (gpu, cpu), a back end (level_zero, opencl), a GPU's name (Arc B580, bmg-g21) or a device selector (level_zero:1).
  search:
    description: More folders to look in, one a line, before the oneAPI install. A folder from pack-tests serves too.
  allow:
    description: "Ids of problems to turn into warnings, one a line. Add `: pattern` to allow only some kernels, tests or files."
outputs:
  devices:
    description: The devices as a JSON array.
  has-gpu:
    description: true if a GPU is listed, else false.
  selector:
    description: The ONEAPI_DEVICE_SELECTOR value for the best device that meets "require". Empty if there is no device.
runs:
  using: node24
  main: ../dist/probe-devices.js
