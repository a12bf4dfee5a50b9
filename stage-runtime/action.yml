name: Stage the SYCL runtime
description: Copies the DLLs that a Windows program loads into its folder, so that it starts on a machine without oneAPI.
inputs:
  path:
    description: The programs and plug-in DLLs, one file, folder or glob a line.
    required: true
  to:
    description: The folders to fill, one a line. By default, the folder of each program or DLL.
  search:
    description: More folders to look in, one a line, before the oneAPI install.
  include:
    description: Names of more files to stage with all that they load, such as sycl-ls.exe. A * matches any characters.
  exclude:
    description: Names of files to leave out, because the target machine has them or the program never uses them. A * matches any characters.
  allow:
    description: "Ids of problems to turn into warnings, one a line. Add `: pattern` to allow only some kernels, tests or files."
outputs:
  files:
    description: The full path of every file of the package, one a line.
runs:
  using: node24
  main: ../dist/stage-runtime.js
