import { realpathSync } from 'node:fs';
import { Failure } from '../core/errors.js';
import { isFolder, isSamePath } from '../system/files.js';

/** Build systems record absolute paths, so a copy's tests would run the programs of the original. */
export function requireOriginalPlace(buildDir: string, recorded: string): void {
  if (isFolder(recorded) && isSamePath(realpathSync.native(recorded), realpathSync.native(buildDir))) return;
  throw new Failure(
    'test-build-moved',
    `${buildDir} was configured as ${recorded}, so its tests would run the programs there. ` +
      'Put the build directory at that path, configure it again, or move its tests with pack-tests.',
  );
}
