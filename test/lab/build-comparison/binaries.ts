// What a program or a shared library holds: host code, and the images that it registers.
import { decompress } from 'fzstd';
import { isArchive, readArchive } from '../../../src/binary/archive.js';
import { Bytes } from '../../../src/binary/bytes.js';
import { ElfFile, isElf } from '../../../src/binary/elf.js';
import { readImages } from '../../../src/binary/offload/descriptor.js';
import { readGpuBinary } from '../../../src/binary/offload/gpu-binary.js';
import { succeed } from '../../support/bundle.js';
import { imagesOf } from '../link-comparison/images.js';
import type { BuildDirectory } from './directory.js';
import { addPart, type Parts } from './objects.js';

export function sectionsOf(directory: BuildDirectory, file: string) {
  const parts: Parts = new Map();
  for (const { name, content } of directory.read(file)!.sections)
    addPart(parts, `the section ${name}`, directory.normalised(content.read()));
  return parts;
}

/** The distinct runs of instructions up to a return or a jump, without the addresses that move with the images' sizes. */
export async function instructionsOf(file: string) {
  const listing = await succeed(['llvm-objdump-19', '-d', '--no-show-raw-insn', '--no-leading-addr', file]);
  const instructions = listing
    .split('\n')
    .filter((line) => /^\s+\t/.test(line) && !/\t(int3|nop\w*)\b/.test(line))
    .map((line) => line.trim().replace(/\s*#.*|-?0x\w+(?=\(%rip\))|0x\w+ <.*/g, ''));
  return new Set(instructions.join('\n').split(/(?<=^(?:ret|jmp).*)\n/m));
}

/** A GPU binary holds one ELF file, or an archive with one for each GPU. */
function nativeSections(code: Bytes): { name: string; content: Bytes }[] {
  if (isArchive(code)) return readArchive(code).flatMap(({ content }) => nativeSections(content!));
  return isElf(code) ? [...new ElfFile(code).sections] : [];
}

export function deviceImagesOf(directory: BuildDirectory, file: string) {
  const binary = directory.read(file)!;
  const stored = readImages(binary.registration(), binary.bytes);
  const normalised = (content: Buffer | string) => directory.normalised(content);
  return imagesOf(directory.path(file)).map(({ target, kernels, options, properties, spirv }, index) => {
    const { compressed, code } = stored[index];
    const content = compressed ? Bytes.of(decompress(code.read()), file) : code;
    return {
      target,
      compressed,
      entries: kernels.map(normalised),
      options,
      properties: properties.map(normalised),
      spirv: Buffer.from(normalised(readGpuBinary(content).spirv?.read() ?? spirv), 'latin1'),
      native: nativeSections(content).map(({ name, content }) => ({ name, content: normalised(content.read()) })),
    };
  });
}

export type DeviceImage = ReturnType<typeof deviceImagesOf>[number];
