import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { SpreadsheetData } from '../../../stand-in/model.js';
import type { Campaign } from '../common/campaign.js';
import { store } from '../common/changes.js';
import { changedOnDisk, checkAbsent, digest, digestOnDisk, realTarget, replaceFile } from '../common/disk.js';
import { checkSize, MAX_PACKED_BYTES } from '../common/limits.js';
import { withLock } from '../common/lock.js';
import { about, aboutAsync, Fault } from '../common/problem.js';
import { Package } from './package.js';
import { readBook } from './read-book.js';
import { newPackage, writeBook } from './write-book.js';
import { unzip, zip } from './zip.js';

export function openXlsx(path: string): Promise<Campaign> {
  return aboutAsync(path, async () => {
    checkSize(statSync(path).size, MAX_PACKED_BYTES, 'it is');
    const opened = readFileSync(path);
    let onDisk = digest(opened);
    let parts = await unzip(opened);
    let stored = readBook(new Package(parts));
    const name = basename(path).slice(0, -'.xlsx'.length);
    const book: SpreadsheetData = { name, sheets: stored.map(({ live }) => live) };

    const save = async (): Promise<void> => {
      // Work on a copy, so that a save that is refused can be tried again.
      const pack = new Package(new Map(parts));
      const written = about(path, () => writeBook(pack, book.sheets, stored));
      if (!written) return;
      const saved = written.map(({ sheet, part }) => store(sheet, part));
      const bytes = await zip(pack.parts);
      await replace(path, bytes, () => {
        if (digestOnDisk(path) !== onDisk) throw changedOnDisk();
      });
      [onDisk, parts, stored] = [digest(bytes), pack.parts, saved];
    };
    return { book, save };
  });
}

export async function createXlsx(path: string, book: SpreadsheetData, overwrite: boolean): Promise<void> {
  const check = (): void => {
    if (!overwrite) checkAbsent(path);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Fault('is a folder. Choose another name.');
  };
  about(path, check);
  const bytes = await zip(about(path, () => newPackage(book)).parts);
  about(path, () => mkdirSync(dirname(path), { recursive: true }));
  await replace(path, bytes, check);
}

/** Without the lock, two commands could both pass `lastCheck`, and the second would save over the first. */
function replace(path: string, bytes: Uint8Array, lastCheck: () => void): Promise<void> {
  return aboutAsync(path, async () => withLock(dirname(realTarget(path)), () => replaceFile(path, bytes, lastCheck)));
}
