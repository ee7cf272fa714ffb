/** What Google would keep in the script's properties: the pages' keys and the sealed orders. */

import { existsSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import type { SpreadsheetData } from '../../stand-in/model.js';
import { parseJson } from '../../tables/kinds.js';
import type { Campaign } from './common/campaign.js';
import { digest, draftPath, flushFolder, newToken, writeDraft } from './common/disk.js';
import { withLock } from './common/lock.js';
import { about, aboutAsync, Fault } from './common/problem.js';

const PROPERTIES = v.optional(v.record(v.string(), v.string()));
const CONTENTS = v.strictObject({ userProperties: PROPERTIES, scriptProperties: PROPERTIES });

/** Beside a folder and not in it, so that sharing the folder shares no secret. */
export function privatePath(path: string): string {
  return `${about(path, () => realpathSync.native(path))}.private.json`;
}

function read(file: string): v.InferOutput<typeof CONTENTS> {
  if (!existsSync(file)) return {};
  const parsed = v.safeParse(CONTENTS, parseJson(readFileSync(file, 'utf8')));
  // A parser's own message would quote the file.
  if (parsed.success) return parsed.output;
  throw new Fault('is damaged. Restore it from a copy. Deleting it loses the links and the sealed orders.');
}

function textOf({ userProperties, scriptProperties }: SpreadsheetData): string {
  return `${JSON.stringify({ userProperties, scriptProperties }, null, 2)}\n`;
}

/** Drafted first, so that a full disk saves neither. Replaced last, since the sheets say which orders are spent. */
async function saveBoth(campaign: Campaign, file: string, text: string): Promise<void> {
  const draft = draftPath(file, newToken());
  try {
    writeDraft(draft, Buffer.from(text), undefined, 0o600);
    await campaign.save();
    renameSync(draft, file);
    flushFolder(dirname(file));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Gives the campaign its properties, and saves them with it. The campaign's lock must be held until then. */
export function withPrivateFile(campaign: Campaign, file: string): Campaign {
  const { book } = campaign;
  // The script ties its secrets to this id, so they open no copy.
  Object.assign(book, { id: digest(Buffer.from(file)), ...about(file, () => read(file)) });
  let saved = textOf(book);
  const save = async (): Promise<void> => {
    const text = textOf(book);
    if (text === saved) return campaign.save();
    await aboutAsync(file, () => withLock(dirname(file), () => saveBoth(campaign, file, text)));
    saved = text;
  };
  return { ...campaign, save };
}
