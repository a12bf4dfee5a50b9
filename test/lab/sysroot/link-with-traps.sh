#!/bin/bash
# lld-link, for programs that refer to the SYCL runtime and the C++ library, which the lab lacks for Windows. Each missing
# symbol of those two becomes a trap, so the program runs until it calls one. Any other missing symbol is an error.
output=$(lld-link-19 "$@" 2>&1)
status=$?
if [[ $status != 0 && $output == *'undefined symbol'* ]]; then
  traps=$(mktemp --suffix=.obj)
  trap 'rm "$traps"' EXIT
  lld-link-19 "$@" /errorlimit:0 /demangle:no 2>&1 | sed -n 's/.*undefined symbol: \(__declspec(dllimport) \)\?//p' |
    grep -E '@(sycl|std)@@' | sort -u | sed 's/.*/.globl "&"\n"&": ud2/' |
    clang-19 --target=x86_64-pc-windows-msvc -xassembler -c - -o "$traps"
  output=$(lld-link-19 "$@" "$traps" /ignore:4217 2>&1)
  status=$?
fi
[ -z "$output" ] || echo "$output"
exit $status
