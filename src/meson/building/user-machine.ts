import path from 'node:path';
import type { Context } from '../../core/context.js';
import { resolveUserPath } from '../../system/files.js';
import { readUserFile } from '../../system/user-files.js';
import { type MachineFile, MachineSettings } from './machine-file.js';

const MAX_FILE_BYTES = 1_000_000;

export interface UserOptions {
  readonly crossFiles: readonly string[];
  readonly nativeFiles: readonly string[];
  /** The other arguments for `meson setup`. */
  readonly options: readonly string[];
}

/** The machine that the project is built for, as far as the user has described it. */
export interface UserMachine {
  readonly isCross: boolean;
  readonly isWindows: boolean;
  readonly files: readonly MachineFile[];
  readonly settings: MachineSettings;
  /** In a cross build, native files describe another machine, and go to Meson as they are. */
  readonly options: readonly string[];
}

/** Takes the machine files out of Meson's arguments, since ours must come after them and respect what they say. */
export function splitMachineFiles(args: readonly string[], workspace: string): UserOptions {
  const separate = args.flatMap((arg) => /^(--(?:cross|native)-file)=(.*)$/.exec(arg)?.slice(1) ?? arg);
  const valuesOf = (flag: string): string[] =>
    separate.filter((_arg, index) => separate[index - 1] === flag).map((file) => resolveUserPath(file, workspace));
  const isFlag = (arg = ''): boolean => arg === '--cross-file' || arg === '--native-file';
  return {
    crossFiles: valuesOf('--cross-file'),
    nativeFiles: valuesOf('--native-file'),
    options: separate.filter((arg, index) => !isFlag(arg) && !isFlag(separate[index - 1])),
  };
}

export async function readUserMachine(
  given: UserOptions,
  source: string,
  { platform }: Pick<Context, 'platform'>,
): Promise<UserMachine> {
  const isCross = given.crossFiles.length > 0;
  const read = async (file: string): Promise<MachineFile> => {
    const text = await readUserFile(file, MAX_FILE_BYTES);
    return { file, text: text.replaceAll('@DIRNAME@', () => path.dirname(file)) };
  };
  const files = await Promise.all((isCross ? given.crossFiles : given.nativeFiles).map(read));
  const settings = new MachineSettings(files, source);
  const [system = platform === 'win32' ? 'windows' : platform] =
    (isCross && settings.get('host_machine', 'system')) || [];
  const others = isCross ? given.nativeFiles.flatMap((file) => ['--native-file', file]) : [];
  return { isCross, isWindows: system === 'windows', files, settings, options: [...others, ...given.options] };
}
