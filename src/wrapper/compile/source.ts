// Compiles one SYCL source, with a complete list of its headers.
import type { Command } from '../../compiler/command.js';
import { runCommand, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import { headersIn, listingHeaders } from './headers.js';

export interface CompiledSource extends ToolResult {
  /** The headers of every pass, if the command lists any. */
  readonly headers: readonly string[];
}

export async function compileSource(command: Command, wrapper: Wrapper): Promise<CompiledSource> {
  const list = listingHeaders(command, wrapper.cwd);
  const result = await runCommand(list?.command ?? command, wrapper, { capture: list !== undefined });
  return { ...(list?.finish(result) ?? result), headers: headersIn(result) };
}
