import { gunzipSync, gzipSync } from 'node:zlib';
import { checkSize, MAX_UNPACKED_BYTES } from '../common/limits.js';
import { damaged, Fault } from '../common/problem.js';

export type Parts = Map<string, Buffer>;

interface Entry {
  name: string;
  method: number;
  checksum: number;
  size: number;
  packed: Buffer;
}

const IN_ZIP64 = 0xffffffff;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);

function passwordProtected(): Fault {
  return new Fault(
    'is password-protected, or is an old .xls file. Open it in a spreadsheet program and save it as .xlsx with no password.',
  );
}

/** Unpacking is done here because fflate checks neither sizes nor checksums, and damage must not be saved back. */
export function unzip(bytes: Buffer): Parts {
  if (bytes.toString('hex', 0, 4) === 'd0cf11e0') throw passwordProtected();
  if (bytes.toString('latin1', 0, 2) !== 'PK') {
    throw new Fault('is not really an .xlsx file. In Google Sheets, choose File > Download > Microsoft Excel (.xlsx).');
  }
  let entries: Entry[];
  try {
    entries = readDirectory(bytes);
  } catch (error) {
    throw error instanceof RangeError ? damaged('its zip directory is missing or broken') : error;
  }
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  checkSize(size, MAX_UNPACKED_BYTES, 'it unpacks to');
  return new Map(entries.filter(({ name }) => !name.endsWith('/')).map((entry) => [entry.name, unpack(entry)]));
}

/** Any offset that is out of place raises a RangeError. */
function readDirectory(bytes: Buffer): Entry[] {
  const end = bytes.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  if (end === -1) throw new RangeError();
  let count = bytes.readUInt16LE(end + 10);
  let at = bytes.readUInt32LE(end + 16);
  if (at === IN_ZIP64 || count === 0xffff) {
    const end64 = Number(bytes.readBigUInt64LE(end - 12));
    count = Number(bytes.readBigUInt64LE(end64 + 32));
    at = Number(bytes.readBigUInt64LE(end64 + 48));
  }
  const entries: Entry[] = [];
  while (entries.length < count) {
    if (bytes.readUInt32LE(at) !== 0x02014b50 || count > 0xffff) throw new RangeError();
    if (bytes.readUInt16LE(at + 8) & 1) throw passwordProtected();
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const field = fieldReader(bytes.subarray(nameEnd, extraEnd));
    const size = field(bytes.readUInt32LE(at + 24));
    const packedSize = field(bytes.readUInt32LE(at + 20));
    const header = field(bytes.readUInt32LE(at + 42));
    const start = header + 30 + bytes.readUInt16LE(header + 26) + bytes.readUInt16LE(header + 28);
    entries.push({
      name: bytes.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/'),
      method: bytes.readUInt16LE(at + 10),
      checksum: bytes.readUInt32LE(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

/** Some writers use Zip64 however small the file: a full field means that the value is next in the extra data. */
function fieldReader(extra: Buffer): (value: number) => number {
  let taken = 0;
  return (value: number): number => {
    if (value !== IN_ZIP64) return value;
    let at = 0;
    while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
    return Number(extra.readBigUInt64LE(at + 4 + 8 * taken++));
  };
}

/** A gzip trailer holds the same checksum and size as a zip entry, so zlib can verify both as it inflates. */
function unpack({ name, method, checksum, size, packed }: Entry): Buffer {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum);
  trailer.writeUInt32LE(size, 4);
  const broken = `${name} does not match its recorded size or checksum`;
  if (method === 0) {
    if (gzipSync(packed, { level: 0 }).subarray(-8).equals(trailer)) return packed;
    throw damaged(broken);
  }
  try {
    // Stopping at the declared size is what makes the limit hold for the real one.
    return gunzipSync(Buffer.concat([GZIP_HEADER, packed, trailer]), { maxOutputLength: size + 1 });
  } catch {
    throw damaged(broken);
  }
}

export async function zip(parts: Parts): Promise<Uint8Array> {
  const { zipSync } = await import('fflate');
  // A fixed date gives the same bytes for the same campaign.
  return zipSync(Object.fromEntries(parts), { level: 4, mtime: new Date(2000, 0, 1) });
}
