import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { parseBoolean } from '../src/core/text.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { type ProvidedTool, provideTool } from '../src/toolchain/build-tools/provide.js';
import { satisfies, type Tool, type ToolRequest, TOOLS } from '../src/toolchain/build-tools/tools.js';

export function readInputs(inputs: Inputs): ToolRequest[] {
  return TOOLS.map((tool) => readRequest(tool, inputs)).filter((request) => request !== undefined);
}

export async function run(requests: ToolRequest[], context: Context): Promise<ActionResult> {
  const provided: ProvidedTool[] = [];
  for (const request of requests) provided.push(await provideTool(request, context));

  const versionOf = (wanted: Tool): string => provided.find(({ tool }) => tool === wanted)?.version ?? '';
  const rows = provided.map(({ tool, version, source }) => [tool.title, version, source]);
  return {
    headline: provided.map(({ tool, version }) => `${tool.title} ${version}`).join(', ') || 'No tool was asked for',
    outputs: Object.fromEntries(TOOLS.map((tool) => [tool.name, versionOf(tool)])),
    environment: provided.map(({ environment }) => environment),
    details: [{ details: 'Where the tools came from', blocks: [{ columns: ['Tool', 'Version', 'From'], rows }] }],
  };
}

function readRequest(tool: Tool, inputs: Inputs): ToolRequest | undefined {
  const typed = inputs.text(tool.name);
  // YAML reads an unquoted 1.0 as 1, which must be treated as a version and not as "true".
  const isWanted = /^\d/.test(typed) ? undefined : parseBoolean(typed);
  if (isWanted !== undefined) return isWanted ? { tool } : undefined;
  const version = /^v?(\d+([.-]\d+){1,2})$/i.exec(typed)?.[1];
  if (version === undefined) {
    throw inputs.invalid(tool.name, 'true, false or a version (in quotes: YAML reads 3.00 as 3)');
  }
  if (!satisfies(version, { tool })) throw inputs.invalid(tool.name, `${tool.oldest} or newer`);
  return { tool, version };
}
