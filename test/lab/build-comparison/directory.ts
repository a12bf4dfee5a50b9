// The objects and binaries of one build directory, and what may differ between two builds for no reason.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readBinary } from '../../../src/binary/binary.js';
import { Bytes } from '../../../src/binary/bytes.js';
import { isLinkedX64Elf } from '../../../src/binary/elf.js';
import { hasPeSignature } from '../../../src/binary/pe.js';
import { digest } from '../../../src/system/hashes.js';

/** The build systems' probes, and the action's own folder. */
const NOT_OF_THE_PROJECT = /(^|\/)(meson-private|sycl-windows-ci|CMakeFiles\/(\d[^/]*|CMakeScratch|ShowIncludes))\//;
const RANDOM_PREFIX = /uid[0-9a-f]{16}/g;
/** Microsoft's name for a string literal has a checksum of the text. */
const CHECKSUM_OF_PREFIX = /(?<=\?\?_C@_0\w{1,4}@)[A-P]+(?=@uid[0-9a-f]{16})/g;

export const hasRandomPrefix = (content: string) => content.search(RANDOM_PREFIX) >= 0;

export class BuildDirectory {
  readonly objects: string[];
  readonly binaries: string[];
  private readonly prefixes = new Map<string, string>();

  constructor(readonly folder: string) {
    const files = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
      .filter((file) => !NOT_OF_THE_PROJECT.test(file))
      .sort();
    const isLinked = (bytes: Bytes) => isLinkedX64Elf(bytes) || hasPeSignature(bytes);
    this.objects = files.filter((file) => /\.(o|obj)$/.test(file));
    this.binaries = files.filter((file) => Bytes.withFile(this.path(file), isLinked));
  }

  /** A prefix is named after the first object that has it, so one that two objects share remains a difference. */
  notePrefixes(object: string, content: string) {
    for (const [index, prefix] of [...new Set(content.match(RANDOM_PREFIX))].entries())
      if (!this.prefixes.has(prefix)) this.prefixes.set(prefix, `uid${digest([object, `${index}`]).slice(0, 16)}`);
  }

  path(file: string) {
    return path.join(this.folder, file);
  }

  /** Nothing is returned for a format without sections, such as that of link-time optimisation. */
  read(file: string) {
    return readBinary(Bytes.of(readFileSync(this.path(file)), file));
  }

  /** Replaces each compile's random prefix, and the directory's own path. */
  normalised(content: Buffer | string) {
    return content
      .toString('latin1')
      .replace(CHECKSUM_OF_PREFIX, '')
      .replace(RANDOM_PREFIX, (prefix) => this.prefixes.get(prefix) ?? prefix)
      .replaceAll(Buffer.from(`${this.folder}/`).toString('latin1'), '<build>/');
  }
}
