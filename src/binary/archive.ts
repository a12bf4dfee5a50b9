// The `ar` format, as GNU ar, llvm-ar, lib.exe and ocloc write it.
import path from 'node:path';
import { Bytes } from './bytes.js';

const MAGIC = '!<arch>\n';
const THIN_MAGIC = '!<thin>\n';
const HEADER_BYTES = 60;
const LONG_NAMES = '//';
/** Matches the symbol indexes. lib.exe writes two named `/`, and may add one such as `/<ECSYMBOLS>/`. */
const INDEX = /^\/(SYM64\/|<\w+>\/)?$/;

interface ArchiveMember {
  /** The name as it is stored, which may be a path. Names can repeat. */
  readonly name: string;
  /** A thin archive stores no content. `name` is then a path relative to the archive's folder. */
  readonly content?: Bytes;
}

export function isArchive(bytes: Bytes): boolean {
  return bytes.startsWith(MAGIC) || bytes.startsWith(THIN_MAGIC);
}

/** Returns the members in order, without the archive's own tables. */
export function readArchive(bytes: Bytes): ArchiveMember[] {
  const thin = bytes.startsWith(THIN_MAGIC);
  const members: ArchiveMember[] = [];
  let longNames: Buffer = Buffer.alloc(0);
  let lastIndexed = 0;
  for (let headerOffset = MAGIC.length; headerOffset < bytes.size;) {
    const { field, size } = readHeader(bytes, headerOffset);
    const isTable = field === LONG_NAMES || INDEX.test(field);
    const stored = isTable || !thin ? size : 0;
    const start = headerOffset + HEADER_BYTES;
    if (field === LONG_NAMES) longNames = bytes.read(start, size);
    else if (field === '/' && headerOffset === MAGIC.length) lastIndexed = lastOffsetIn(bytes.slice(start, size));
    else if (!isTable) {
      const isLong = /^\/\d+$/.test(field);
      const name = isLong ? longName(longNames, Number(field.slice(1)), bytes) : field.replace(/\/$/, '');
      const content = thin ? undefined : bytes.slice(start, size, `${bytes.name}(${name})`);
      members.push({ name, content });
    }
    if (start + stored > bytes.size) throw bytes.damaged('its last member is incomplete');
    headerOffset = start + stored + (stored % 2);
  }
  // Only the index shows that an archive was cut between two members.
  if (lastIndexed >= bytes.size) throw bytes.damaged('its index lists members that are not there');
  return members;
}

/** Runs `work` on each member of the archive at `file`, opening those of a thin archive one at a time. */
export function mapMembers<T>(archive: Bytes, file: string, work: (content: Bytes, member: ArchiveMember) => T): T[] {
  return readArchive(archive).map((member) => {
    if (member.content !== undefined) return work(member.content, member);
    const outside = path.resolve(path.dirname(file), member.name);
    return Bytes.withFile(outside, (content) => work(content, member), `${archive.name}(${member.name})`);
  });
}

function readHeader(bytes: Bytes, offset: number): { field: string; size: number } {
  const header = bytes.read(offset, HEADER_BYTES);
  const size = header.toString('latin1', 48, 58).trim();
  if (header.toString('latin1', 58) !== '`\n' || !/^\d+$/.test(size) || header.subarray(0, 16).includes(0)) {
    throw bytes.damaged(`no member starts at offset ${offset}`);
  }
  return { field: header.toString('utf8', 0, 16).trimEnd(), size: Number(size) };
}

/** The index starts with a count and the members' offsets, all big-endian. */
function lastOffsetIn(index: Bytes): number {
  const count = index.size === 0 ? 0 : index.read(0, 4).readUInt32BE();
  return count === 0 ? 0 : index.read(count * 4, 4).readUInt32BE();
}

/** GNU ends a name with a slash and a line feed, Microsoft with a NUL. */
function longName(table: Buffer, offset: number, archive: Bytes): string {
  const limit = Math.min(table.length, offset + 4096);
  let end = offset;
  while (end < limit && table[end] !== 0 && table[end] !== 0x0a) end++;
  if (end >= limit) throw archive.damaged("a member's name lies outside the table of names");
  return table.toString('utf8', offset, end).replace(/\/$/, '');
}
