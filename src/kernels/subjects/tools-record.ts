// A Windows binary does not say which compiler made it, and none says which ocloc did. So a build of ours leaves a note.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { writeAtomically } from '../../system/files.js';

export const TOOL_VERSIONS = v.object({ compiler: v.optional(v.string()), ocloc: v.optional(v.string()) });
export type ToolVersions = v.InferOutput<typeof TOOL_VERSIONS>;

function fileIn(buildDir: string): string {
  return path.join(buildDir, 'sycl-windows-ci', 'tools.json');
}

export function readToolsRecord(buildDir: string): ToolVersions {
  try {
    return v.parse(TOOL_VERSIONS, JSON.parse(readFileSync(fileIn(buildDir), 'utf8')));
  } catch {
    return {};
  }
}

/** A build that made no native code has not asked ocloc, and keeps the earlier answer. */
export function writeToolsRecord(buildDir: string, { compiler, ocloc }: ToolVersions): Promise<void> {
  return writeAtomically(
    fileIn(buildDir),
    JSON.stringify({ compiler, ocloc: ocloc || readToolsRecord(buildDir).ocloc }),
  );
}
