import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { removePath } from '../system/files.js';
import type { Wrapper } from './wrapper.js';

/** Runs `work` in a folder beside `output`. Its name is fixed, since a library records the paths of its members. */
export async function withScratchBeside<T>(
  output: string,
  { cwd }: Wrapper,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = path.resolve(cwd, `${output}.device-link`);
  const remove = (): Promise<void> => removePath(folder);
  await remove();
  await mkdir(folder, { recursive: true });
  try {
    return await work(folder);
  } finally {
    await remove().catch(() => undefined);
  }
}

/** Writes numbered files, and returns their paths as a tool that runs in `cwd` takes them. */
export async function saveFiles(
  stem: string,
  extension: string,
  contents: readonly Buffer[],
  cwd: string,
): Promise<string[]> {
  const files: string[] = [];
  for (const [index, content] of contents.entries()) {
    const file = `${stem}-${index}${extension}`;
    await writeFile(file, content);
    files.push(path.relative(cwd, file));
  }
  return files;
}
