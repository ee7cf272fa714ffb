import { isUtf8 } from 'node:buffer';
import { Fault } from '../common/problem.js';

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'windows-1252';

const BOM = '\ufeff';

// Bytes 0x80 to 0x9f, where Windows-1252 leaves Latin-1. Some Node 20 releases decode these wrongly.
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 4);
  if (start === '504b0304' || start === 'd0cf11e0') {
    throw new Fault('is a workbook with a .csv name. Open it in a spreadsheet program and save it as CSV.');
  }
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (start.startsWith('efbbbf')) return 'utf-8-bom';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = encodingOf(bytes);
  if (encoding === 'windows-1252') {
    const units = new Uint16Array(bytes).map((byte) =>
      byte >= 0x80 && byte < 0xa0 ? WINDOWS.charCodeAt(byte - 0x80) : byte,
    );
    return { text: Buffer.from(units.buffer).toString('utf16le'), encoding };
  }
  const wide = encoding === 'utf-16le' || encoding === 'utf-16be';
  const broken = wide ? bytes.length % 2 === 1 : !isUtf8(bytes) || /^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/.test(head(bytes));
  if (broken) throw new Fault('is not text in a known encoding. Save it again as "CSV UTF-8".');
  if (!wide) return { text: bytes.toString('utf8', encoding === 'utf-8' ? 0 : 3), encoding };
  return { text: (encoding === 'utf-16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le', 2), encoding };
}

function head(bytes: Buffer): string {
  return bytes.toString('latin1', 0, 8);
}

/** Text that Windows-1252 cannot hold comes out as UTF-8 with a byte-order mark, which Excel also reads. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(BOM + text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(BOM + text, 'utf16le').swap16();
  if (encoding === 'windows-1252') {
    const bytes = Buffer.from(text, 'latin1');
    for (let at = 0; at < text.length; at++) {
      if (text.charCodeAt(at) > 0xff) bytes[at] = 0x80 + WINDOWS.indexOf(text.charAt(at));
    }
    // Reading back also catches the rare text whose bytes would pass for another encoding.
    if (!/^(ï»¿|ÿþ|þÿ)/.test(text) && decode(bytes).text === text) return bytes;
  }
  return Buffer.from(BOM + text);
}
