"""Runs a launcher in a Windows job object, and stays until the Meson that it started has finished.

A launcher that ends in os.execvp exits at once, and leaves a Meson that no parent leads to. A job keeps count of
such orphans, and ends them all when this process ends. Node has no way to make one; Meson's Python has.
"""
import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from ctypes import wintypes

BASIC_ACCOUNTING, EXTENDED_LIMITS = 1, 9
KILL_ON_JOB_CLOSE = 0x2000

kernel32 = ctypes.WinDLL('kernel32', use_last_error=True)
kernel32.CreateJobObjectW.restype = kernel32.GetCurrentProcess.restype = wintypes.HANDLE


def check(result):
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


def kill_on_close(job):
    # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with LimitFlags after two 64-bit times.
    limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(ctypes.c_void_p) == 8 else 28))()
    limits[4] = KILL_ON_JOB_CLOSE
    check(kernel32.SetInformationJobObject(job, EXTENDED_LIMITS, limits, ctypes.sizeof(limits)))


def has_others(job):
    # JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, with ActiveProcesses after four 64-bit times and two counts.
    accounts = (ctypes.c_uint32 * 12)()
    check(kernel32.QueryInformationJobObject(job, BASIC_ACCOUNTING, accounts, ctypes.sizeof(accounts), None))
    return accounts[10] > 1


def is_held_open(file):
    try:
        os.rename(file, file)
        return False
    except PermissionError:
        return True


def text_logs(folder, base):
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return [os.path.join(folder, name) for name in names if name.startswith(base) and name.endswith('.txt')]


def main(request):
    job = wintypes.HANDLE(check(kernel32.CreateJobObjectW(None, None)))
    kill_on_close(job)
    check(kernel32.AssignProcessToJobObject(job, wintypes.HANDLE(kernel32.GetCurrentProcess())))
    # Ctrl-C reaches the whole console. The action decides what follows.
    signal.signal(signal.SIGINT, lambda *_: None)

    command = request['command']
    code = subprocess.call(' '.join(command) if request['verbatim'] else command, executable=command[0])
    while has_others(job):
        logs = text_logs(request['logFolder'], request['logBase'])
        # Meson closes its text log last. What runs after that is a server, such as mspdbsrv.
        meson_may_run = any(map(is_held_open, logs)) if logs else code == 0
        if not meson_may_run:
            break
        time.sleep(0.1)
    # sys.exit cannot give a status such as 0xC0000409.
    kernel32.ExitProcess(wintypes.UINT(code))


with open(sys.argv[1], encoding='utf-8') as request_file:
    request = json.load(request_file)
main(request)
