import path from 'node:path';
import { componentsOf, findComponents } from '../compiler/oneapi-folders.js';
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { isFolder, isSamePath } from '../system/files.js';
import { systemFolders } from './missing-dlls.js';
import { vcRuntimeFolders } from './staging/vc-runtime.js';

/** The folders that files may be copied from, each list in order of preference. */
export interface Sources {
  readonly search: readonly string[];
  readonly visualStudio: readonly string[];
  readonly oneapi: readonly string[];
  /** These folders are searched, but nothing is copied from them. */
  readonly system: readonly string[];
}

/** A folder of `search` may also be an install prefix, the root of a oneAPI install or a conda prefix. */
export function findSources(search: readonly string[], context: Context): Sources {
  const system = systemFolders(context);
  for (const folder of search) {
    if (!isFolder(folder)) throw new Failure('bad-input', `${folder} is not a folder. Name only folders in "search".`);
    if (system.some((own) => isSamePath(own, folder))) {
      throw new Failure('bad-input', `Files of Windows are never copied. Remove ${folder} from "search".`);
    }
  }
  const bin = (folder: string): string => path.join(folder, 'bin');
  const installs = search.filter((folder) => componentsOf(folder, context).length > 0);
  const plain = search.filter((folder) => !installs.includes(folder));
  return {
    search: [...plain, ...plain.flatMap((prefix) => [bin(prefix), path.join(prefix, 'lib')]).filter(isFolder)],
    // Visual Studio comes before any conda prefix, whose VC++ runtime may be older than the toolset.
    visualStudio: vcRuntimeFolders(context.env),
    oneapi: [
      ...installs.flatMap((root) => [...componentsOf(root, context).map(bin), root]),
      ...[...findComponents(context), ...context.env.list('LEVEL_ZERO_V1_SDK_PATH')].map(bin),
    ],
    system,
  };
}
