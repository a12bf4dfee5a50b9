import { constants } from 'node:os';

export const DLL_NOT_FOUND = 0xc0000135;

/** These come from ntstatus.h, except the last, which Microsoft's C++ runtime raises. */
const WINDOWS_STATUSES = new Map([
  [0x40000015, 'abort() was called'],
  [0x80000003, 'a breakpoint or a failed assertion'],
  [0xc0000005, 'an access violation'],
  [0xc0000017, 'out of memory'],
  [0xc000001d, 'an instruction that this CPU lacks'],
  [0xc0000022, 'access denied'],
  [0xc000007b, 'a DLL is damaged or built for another architecture'],
  [0xc0000094, 'an integer division by zero'],
  [0xc00000fd, 'a stack overflow'],
  [DLL_NOT_FOUND, 'a DLL was not found'],
  [0xc0000138, 'a DLL lacks an ordinal, so its version is wrong'],
  [0xc0000139, 'a DLL lacks a function, so its version is wrong'],
  [0xc000013a, 'ended by Ctrl-C'],
  [0xc0000142, 'a DLL failed to initialize'],
  [0xc0000374, 'heap corruption'],
  [0xc0000409, 'abort(), an uncaught C++ exception or a stack buffer overrun'],
  [0xc0000417, 'an invalid argument to the C runtime'],
  [0xe06d7363, 'an uncaught C++ exception'],
]);

/** Describes an exit code. As in Python, a negative code stands for a signal. */
export function describeStatus(code: number): string {
  if (code < 0) {
    const name = Object.entries(constants.signals).find(([, number]) => number === -code)?.[0];
    return `signal ${-code}${name === undefined ? '' : ` (${name})`}`;
  }
  if (code <= 0xffff) return String(code);
  const meaning = WINDOWS_STATUSES.get(code);
  return `0x${code.toString(16).toUpperCase()}${meaning === undefined ? '' : ` (${meaning})`}`;
}

/** Whether the system ended the program. On Windows, 0xFFFFFFFF only means that the program returned -1. */
export function isCrash(code: number): boolean {
  return code < 0 || code >>> 24 === 0xc0 || WINDOWS_STATUSES.has(code);
}
