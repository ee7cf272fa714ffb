import { mkdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { SpreadsheetData } from '../../../stand-in/model.js';
import { computersZone } from '../../../stand-in/time-zone.js';
import { type StoredCampaign, store } from '../common/campaign.js';
import {
  changedOnDisk,
  checkAbsent,
  checkWritable,
  digest,
  digestOnDisk,
  putInPlace,
  realTarget,
  writeDraft,
} from '../common/disk.js';
import { checkOpens } from '../common/limits.js';
import { withLock } from '../common/lock.js';
import { about, Fault } from '../common/problem.js';
import { Package } from './package.js';
import { readBook } from './read-book.js';
import { newPackage, writeBook } from './write-book.js';
import { openPackage, readPacked, zip } from './zip.js';

export function openXlsx(path: string): Promise<StoredCampaign> {
  return about(path, async () => {
    const opened = readPacked(path);
    let onDisk = digest(opened);
    let { parts } = await openPackage(opened);
    let { sheets: stored, uncalculated } = readBook(new Package(parts), store);
    const name = basename(path).slice(0, -'.xlsx'.length);
    // A workbook has no time zone, so its times are those of this computer's clock.
    const book: SpreadsheetData = { name, timeZone: computersZone(), sheets: stored.map(({ live }) => live) };

    const save = async (): Promise<void> => {
      // Work on a copy, so that a save that is refused can be tried again.
      const pack = new Package(new Map(parts));
      const saved = writeBook(pack, book.sheets, stored)?.map(({ sheet, part }) => store(sheet, part));
      if (!saved) return;
      const bytes = await packed(pack);
      await replace(path, bytes, () => {
        if (digestOnDisk(path) !== onDisk) throw changedOnDisk();
      });
      [onDisk, parts, stored] = [digest(bytes), pack.parts, saved];
    };
    return { book, uncalculated, save: (): Promise<void> => about(path, save) };
  });
}

export function createXlsx(path: string, book: SpreadsheetData, overwrite: boolean): Promise<void> {
  const check = (): void => {
    if (!overwrite) checkAbsent(path);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Fault('is a folder. Choose another name.');
  };
  return about(path, async () => {
    check();
    const bytes = await packed(newPackage(book));
    mkdirSync(dirname(path), { recursive: true });
    await replace(path, bytes, check);
  });
}

/** Zips the package and reads it back, so that a file too large to open again is never saved. */
async function packed(pack: Package): Promise<Buffer> {
  const bytes = Buffer.from(await zip(pack.parts));
  await checkOpens(async () => readBook(await openPackage(bytes), () => undefined));
  return bytes;
}

/**
 * `lastCheck` runs just before the rename, to leave other writers the least time to slip in. Without the lock, two
 * commands could both pass it, and the second would save over the first.
 */
function replace(path: string, bytes: Uint8Array, lastCheck: () => void): Promise<void> {
  return withLock(dirname(realTarget(path)), () => {
    checkWritable(path);
    return putInPlace(realTarget(path), (draft) => {
      writeDraft(draft, bytes, path);
      lastCheck();
    });
  });
}
