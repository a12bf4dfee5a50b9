# Overruns, uninitialised values and races in kernels, found on the CPU. Intel has no device sanitizer for Windows.
name: Sanitizers
on: [push, pull_request]
permissions: { contents: read }

jobs:
  sanitize:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, memory, thread]
    steps:
      - uses: actions/checkout@v7
      - uses: org/sycl-windows-ci@v1
        with:
          version: "2025.3"
          sanitize: ${{ matrix.sanitizer }}
          # Instrumented kernels take longer to compile at their first launch, and to run.
          args: --timeout-multiplier 10
