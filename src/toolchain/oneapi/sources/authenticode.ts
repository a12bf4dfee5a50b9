import path from 'node:path';
import type { Context } from '../../../core/context.js';
import { Failure } from '../../../core/errors.js';
import { splitLines } from '../../../core/text.js';
import { runProcess } from '../../../system/process.js';
import { findProgram, systemProgram } from '../../../system/programs.js';

const SIGNER = 'Intel Corporation';
const TIMEOUT_MS = 600_000;
// The path travels in a variable, so that it stays text.
const SCRIPT = [
  '$signature = Get-AuthenticodeSignature -LiteralPath $env:SYCL_WINDOWS_CI_FILE',
  "'status=' + $signature.Status",
  "if ($signature.SignerCertificate) { 'signer=' + $signature.SignerCertificate.GetNameInfo('SimpleName', $false) }",
].join('; ');

/** Passes only if PowerShell prints that Intel signed the file. An exit code of 0 is not enough. */
export async function requireIntelSignature(file: string, context: Context): Promise<void> {
  const powershell = findProgram('pwsh', context) ?? systemProgram('WindowsPowerShell\\v1.0\\powershell.exe', context);
  // With PowerShell 7's module path, Windows PowerShell cannot load the command.
  const env = context.env.with({ SYCL_WINDOWS_CI_FILE: file, PSModulePath: undefined });
  const command = [powershell, '-NoProfile', '-NonInteractive', '-Command', SCRIPT];
  const { stdout, tail } = await runProcess(command, context, { env, output: 'capture', timeoutMs: TIMEOUT_MS });
  const reason = whyUntrusted(stdout);
  if (reason === undefined) return;
  throw new Failure(
    `${path.basename(file)} was not run: no hash of it is known, and ${reason}. ` +
      `If you have checked this file another way, give its hash as "sha256". Or give "from: conda".\n${tail}`.trim(),
  );
}

/** Why the script's output does not show a valid signature of Intel's. Nothing if it does. */
export function whyUntrusted(output: string): string | undefined {
  const lines = splitLines(output);
  const [status, signer] = ['status=', 'signer='].map((key) =>
    lines.find((line) => line.startsWith(key))?.slice(key.length),
  );
  if (!status) return 'PowerShell gave no verdict on its Authenticode signature';
  if (status !== 'Valid') return `the status of its Authenticode signature is ${status}`;
  return signer === SIGNER ? undefined : `it is signed by "${signer ?? ''}", not by ${SIGNER}`;
}
