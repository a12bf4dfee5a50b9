// ncc numbers its chunks, and has no option to name them. Their source maps tell what each one holds.
import { groupBy } from '../src/core/collections.js';

export type Files = Record<string, string | Buffer>;

interface SourceMap {
  readonly sources: readonly string[];
  readonly sourcesContent: readonly string[];
}

const CHUNK = /^(\d+)\.main\.js$/;
const CHUNK_FILENAME = 'return "" + chunkId + ".main.js";';

/** Renames each `123.main.js`, makes main.js load it by that name, and drops the source maps. */
export function withNamedChunks(files: Files): Files {
  const names: Record<string, string> = {};
  const named: Files = {};
  for (const [file, content] of Object.entries(files).filter(([name]) => !name.endsWith('.map'))) {
    const [, id] = CHUNK.exec(file) ?? [];
    let name = file;
    if (id !== undefined) {
      const candidates = namesFor(JSON.parse(String(files[`${file}.map`])) as SourceMap);
      name = candidates.map((it) => `${it}.chunk.js`).find((it) => !(it in named)) ?? file;
      names[id] = name;
    }
    named[name] = file.endsWith('main.js') ? String(content).replace(/\n*\/\/# sourceMappingURL=\S+$/, '\n') : content;
  }
  const main = String(named['main.js']);
  if (!main.includes(CHUNK_FILENAME)) throw new Error('ncc has changed how main.js finds its chunks');
  return { ...named, 'main.js': main.replace(CHUNK_FILENAME, `return ${JSON.stringify(names)}[chunkId];`) };
}

/** The best name comes first: that of the chunk's action, and then of its packages and source files, by size. */
function namesFor({ sources, sourcesContent }: SourceMap): string[] {
  const modules = sources.map((source, index) => {
    const [, library, own = ''] =
      /.*node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)|\/(?:src\/|(?=actions\/|data\/))(.*)\.\w+$/.exec(source) ?? [];
    return { name: library === undefined ? own : `lib/${library}`, size: sourcesContent[index]?.length ?? 0 };
  });
  const sizes = [...groupBy(modules, ({ name }) => name)].map(([name, parts]) => ({
    name: name.replace(/^actions\//, 'action/').replaceAll('/', '-'),
    size: parts.reduce((sum, { size }) => sum + size, 0),
    // The one-step action's chunk holds other actions too.
    rank: name === 'actions/run' ? 2 : Number(name.startsWith('actions/')),
  }));
  return sizes
    .sort((a, b) => b.rank - a.rank || b.size - a.size)
    .map(({ name }) => name)
    .filter((name) => name !== '');
}
