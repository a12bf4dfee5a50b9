// The JSON files that users keep between runs. Each has a format version.
import * as v from 'valibot';
import { Failure } from '../core/errors.js';

export interface StoredFormat<Content> {
  readonly version: number;
  /** Describes the content without its `version`. */
  readonly schema: v.GenericSchema<unknown, Content>;
  /** Completes a sentence whose subject is the file: "is damaged. Run pack-tests again." */
  readonly ifDamaged: string;
}

export function parseStoredJson<Content>(file: string, text: string, format: StoredFormat<Content>): Content {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  const version = json.success ? json.output.version : NaN;
  if (version > format.version) {
    const message = `${file} has format version ${version}, and this release reads ${format.version}.`;
    throw new Failure('newer-format', `${message} Update sycl-windows-ci.`);
  }
  const content = v.safeParse(format.schema, json.output);
  if (version === format.version && content.success) return content.output;
  throw new Failure('damaged-file', `${file} ${format.ifDamaged}`);
}
