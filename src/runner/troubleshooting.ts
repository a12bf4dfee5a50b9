// Leads from a problem to its help. The page has an anchor for each id.
import path from 'node:path';
import type { Context } from '../core/context.js';
import type { Problem } from '../core/problem.js';
import { isFile } from '../system/files.js';

export const TROUBLESHOOTING_PAGE = 'docs/troubleshooting.md';

/** Returns the page of the release that is running: on GitHub, or else beside the bundle. */
export function troubleshootingAddress({ env, distDir }: Pick<Context, 'env' | 'distDir'>): string | undefined {
  const [server, repository, ref] = ['SERVER_URL', 'ACTION_REPOSITORY', 'ACTION_REF'].map((it) =>
    env.get(`GITHUB_${it}`),
  );
  if (server && repository && ref) return `${server}/${repository}/blob/${ref}/${TROUBLESHOOTING_PAGE}`;
  const file = path.join(distDir, '..', TROUBLESHOOTING_PAGE);
  return isFile(file) ? file : undefined;
}

export function withHelp(problem: Problem, address: string | undefined): Problem {
  const link = address === undefined ? '' : ` See ${address}#${problem.id}`;
  return { ...problem, message: `${problem.message}\n[${problem.id}]${link}` };
}
