// GitHub's cache service, in the older protocol that @actions/cache also speaks. A test can reach its archives.
import { closeSync, createReadStream, createWriteStream, openSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { scratch } from '../../support/folders.js';
import { type Route, serve } from '../../support/server.js';

const DEFAULT_REF = 'refs/heads/main';

export async function startCacheService() {
  const folder = scratch();
  /** Oldest first. */
  const entries: { key: string; version: string; archive: string; ref: string }[] = [];

  /** GitHub tries every key in the run's own branch, and only then in the default branch. */
  function find(prefixes: string[], version: string | null, ref: string) {
    const searches = [ref, DEFAULT_REF].flatMap((scope) => prefixes.map((prefix) => ({ scope, prefix })));
    const found = searches.map(({ scope, prefix }) =>
      entries.findLastIndex((it) => it.ref === scope && it.version === version && it.key.startsWith(prefix)),
    );
    return found.find((index) => index >= 0) ?? -1;
  }

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url!, url);
    // The real token has the branch too.
    const ref = request.headers.authorization?.replace('Bearer ', '') ?? DEFAULT_REF;
    const entry = entries[Number(path.basename(pathname))];
    if (request.method === 'GET' && entry) {
      response.setHeader('content-length', statSync(entry.archive).size);
      return createReadStream(entry.archive, { highWaterMark: 4 << 20 }).pipe(response);
    }
    if (request.method === 'GET') {
      const prefixes = searchParams.get('keys')!.split(',');
      const index = find(prefixes, searchParams.get('version'), ref);
      if (index < 0) return response.writeHead(204).end();
      return response.end(JSON.stringify({ cacheKey: entries[index].key, archiveLocation: `${url}/${index}` }));
    }
    if (request.method === 'PATCH') {
      const start = Number(/\d+/.exec(request.headers['content-range']!)![0]);
      await pipeline(request, createWriteStream(entry.archive, { flags: 'r+', start }));
    }
    if (entry) return response.writeHead(204).end();

    const { key, version } = (await json(request)) as { key: string; version: string };
    if (entries.some((old) => old.key === key && old.version === version && old.ref === ref))
      return response.writeHead(409).end('{}');
    const archive = path.join(folder, String(entries.length));
    closeSync(openSync(archive, 'w'));
    return response.end(JSON.stringify({ cacheId: String(entries.push({ key, version, archive, ref }) - 1) }));
  }

  const { url } = await serve(new Proxy<Record<string, Route>>({}, { get: () => answer }));
  const event = path.join(scratch({ event: '{ "repository": { "default_branch": "main" } }' }), 'event');
  const env = { ACTIONS_CACHE_URL: `${url}/`, ACTIONS_RUNTIME_TOKEN: DEFAULT_REF };
  const envOn = (ref: string) => ({ ...env, ACTIONS_RUNTIME_TOKEN: ref, GITHUB_REF: ref, GITHUB_EVENT_PATH: event });
  return { entries, env, envOn };
}
