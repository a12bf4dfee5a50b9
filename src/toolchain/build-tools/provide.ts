import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { withInstallLock } from '../../system/lock.js';
import { findProgram } from '../../system/programs.js';
import { copyXxdFromGit, installFromConda, installRelease } from './install.js';
import { findRelease, type InstalledTool, queryVersion, satisfies, type ToolRequest } from './tools.js';

export interface ProvidedTool extends ToolRequest, InstalledTool {
  readonly version: string;
  readonly source: string;
}

type ToolSource = readonly [name: string, obtain: () => Promise<InstalledTool>];

/** Takes the tool from the first source whose copy runs and has the right version. */
export async function provideTool(request: ToolRequest, context: Context): Promise<ProvidedTool> {
  const { tool } = request;
  const wanted = `${tool.title} ${request.version ?? ''}`.trim();
  const failures: string[] = [];
  for (const [source, obtain] of sourcesFor(request, context)) {
    try {
      const { command, environment } = await withInstallLock(path.join(context.toolsDir, tool.name), context, obtain);
      const version = await queryVersion([...command, tool.versionFlag], context);
      if (version !== undefined && satisfies(version, request)) return { tool, version, source, command, environment };
      const fault = version === undefined ? 'does not run' : `is version ${version}`;
      throw new Failure('tool-failed', `${command.join(' ')} ${fault}.`);
    } catch (error) {
      if (!(error instanceof Failure) || context.signal.aborted) throw error;
      failures.push(`${source}: ${error.message}`);
      context.log.info(`Could not get ${wanted} from ${source}: ${error.message}`);
    }
  }
  const advice = `Put it on PATH, choose another version, or set "${tool.name}: false".`;
  throw new Failure('tool-install-failed', [`Could not provide ${wanted}. ${advice}`, ...failures].join('\n'));
}

function sourcesFor(request: ToolRequest, context: Context): ToolSource[] {
  const { tool, version = tool.pinned } = request;
  const sources: ToolSource[] = [];

  // A copy that we installed is not taken from PATH, because only its source knows the environment that it needs.
  const present = findProgram(tool.name, context);
  if (present !== undefined && !present.startsWith(context.toolsDir + path.sep)) {
    sources.push(['PATH', () => Promise.resolve({ command: [present], environment: {} })]);
  }
  if (context.platform === 'win32') {
    if (tool.name === 'xxd') return [...sources, ['Git for Windows', () => copyXxdFromGit(context)]];
    const release = findRelease(tool.name, version, context);
    if (release) sources.push(['its own release', () => installRelease(release, context)]);
  }
  return [...sources, ['conda-forge', () => installFromConda(request, context)]];
}
