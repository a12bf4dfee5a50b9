// Compiles one SYCL source, with a complete list of its headers.
import type { DriverCommand } from '../driver/steps.js';
import { headersIn, listingHeaders } from './headers.js';
import { runTool, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export interface CompiledSource extends ToolResult {
  /** Those of every pass, if the command lists any. */
  readonly headers: readonly string[];
}

export async function compileSource(command: DriverCommand, wrapper: Wrapper): Promise<CompiledSource> {
  const { program, syntax } = command;
  const list = listingHeaders(command.args, syntax, wrapper.cwd);
  const result = await runTool(program, list?.args ?? command.args, wrapper, { syntax, capture: list !== undefined });
  return { ...(list?.finish(result) ?? result), headers: headersIn(result) };
}
