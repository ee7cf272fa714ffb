import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { Fault } from '../common/problem.js';

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'windows-1252';

const BOM = '\ufeff';

/** Excel's plain CSV has no mark. A guess from so few letters could not be trusted to write the same bytes back. */
function encodingOf(bytes: Buffer): Encoding {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked === 'utf-8' ? 'utf-8-bom' : marked;
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const [head, encoding] = [bytes.toString('latin1', 0, 8), encodingOf(bytes)];
  if (['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4))) {
    throw new Fault('is a workbook with a .csv name. Open it in a spreadsheet program and save it as CSV.');
  }
  // Decoding never fails, so these would be read as nonsense and saved as such.
  const unmarkedUtf16 = encoding === 'utf-8' && /^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/.test(head);
  const broken = encoding === 'utf-8-bom' ? !isUtf8(bytes) : encoding.startsWith('utf-16') && bytes.length % 2 === 1;
  if (unmarkedUtf16 || broken) throw new Fault('is not text in a known encoding. Save it again as "CSV UTF-8".');
  return { text: legacyHookDecode(bytes, encoding === 'windows-1252' ? encoding : 'utf-8'), encoding };
}

/** Text that Windows-1252 cannot hold comes out as UTF-8 with a byte-order mark, which Excel also reads. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(BOM + text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(BOM + text, 'utf16le').swap16();
  return (encoding === 'windows-1252' && inWindows1252(text)) || Buffer.from(BOM + text);
}

/** Reading back catches the rare text whose bytes would pass for another encoding. */
function inWindows1252(text: string): Buffer | undefined {
  try {
    const bytes = Buffer.from(windows1252fromString(text));
    return decode(bytes).text === text ? bytes : undefined;
  } catch {
    return undefined;
  }
}
