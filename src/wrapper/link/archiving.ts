// Hands the archiver a library's members, edited so that they pull in its registering objects.
import path from 'node:path';
import { Bytes } from '../../binary/bytes.js';
import { writeAtomically } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import type { DeviceObject } from '../objects/device-object.js';
import { SYMBOL_PREFIX, withRegistrationRef, withSymbol } from '../objects/library-members.js';
import { saveFiles } from '../scratch.js';
import { runTool, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import type { DeviceLink } from './device-link.js';
import { runtimeOptions } from './link-flags.js';
import { withoutKernels } from './llvm-link.js';
import { retryingLockedFiles } from './locked-files.js';

/** A command that makes a static library, in whichever syntax. */
export interface HostArchive {
  readonly output: string;
  /** The archiver, or the compiler that runs it. */
  readonly program: readonly string[];
  /** Whether the compiler runs the build's archiver and linker, as it does under CMake. */
  readonly isThroughCompiler: boolean;
  readonly args: readonly string[];
  /** Picks the compiler's flags from the arguments of a link that uses the library. */
  compilerFlagsOfLink(args: readonly string[]): string[];
}

/** Captures the output. */
export function runArchiver(archive: HostArchive, args: readonly string[], wrapper: Wrapper): Promise<ToolResult> {
  const syntax = archive.isThroughCompiler ? 'msvc' : 'linker';
  return retryingLockedFiles(archive.output, wrapper.cwd, () =>
    runTool(archive.program, args, wrapper, { syntax, capture: true }),
  );
}

/** The objects themselves stay as they are, since other targets may use them. */
export async function archiveRegistering(
  archive: HostArchive,
  members: readonly DeviceObject[],
  registering: readonly Buffer[],
  { flags, plan, scratch }: DeviceLink,
  wrapper: Wrapper,
): Promise<ToolResult> {
  // The members pull in the first registering object, and each of those the next.
  const stem = SYMBOL_PREFIX + digest([archive.output, ...registering]);
  const last = await runtimeOptions(members, flags, wrapper);
  const pullable = registering.map((object, index) =>
    withSymbol(object, `${stem}_${index}`, index + 1 < registering.length ? [`/INCLUDE:${stem}_${index + 1}`] : last),
  );
  const added = await saveFiles(path.join(scratch, 'kernels'), '.obj', pullable, wrapper.cwd);

  const registration = { symbol: `${stem}_0`, flags, plan: plan.digest };
  const copies = new Map<string, string>();
  for (const [index, member] of members.entries()) {
    const copy = path.join(scratch, String(index), path.basename(member.file));
    const visible = await withoutKernels(member, scratch, wrapper);
    await writeAtomically(
      copy,
      Bytes.withFile(member.file, (bytes) => withRegistrationRef(registration, bytes, visible)),
    );
    copies.set(member.file, path.relative(wrapper.cwd, copy));
  }
  const args = archive.args.map((arg) => copies.get(path.resolve(wrapper.cwd, arg)) ?? arg);
  return runArchiver(archive, [...args, ...added], wrapper);
}
