import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createCampaign, openCampaign } from '../../../src/node/files/campaign-file.js';
import { newSheet } from '../../../src/stand-in/model.js';
import { edit, expectProblem, folderOf, put, readSheet, sheetOf } from './fixtures.js';

const ANOTHER_MACHINE = '.marchwarden-00000000-1-0123456789ab.lock';

describe.each(['club.xlsx', 'club'])('the lock on %s', (name) => {
  async function campaign(): Promise<{ path: string; folder: string }> {
    const parent = folderOf();
    const path = join(parent, name);
    await createCampaign(path, { name: '', sheets: [newSheet('A', [['old']])] });
    return { path, folder: name === 'club' ? path : parent };
  }

  function leave(folder: string, file: string, minutesAgo: number): void {
    const time = new Date(Date.now() - minutesAgo * 60_000);
    writeFileSync(join(folder, file), '');
    utimesSync(join(folder, file), time, time);
  }

  const hidden = (folder: string): string[] => readdirSync(folder).filter((file) => file.startsWith('.'));

  it('refuses a save while another command keeps it', async () => {
    const { path, folder } = await campaign();
    const { book, save } = await openCampaign(path);
    put(sheetOf(book).values, 0, 0, 'new');
    leave(folder, ANOTHER_MACHINE, 0);
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 4000));
    onTestFinished(() => clock.mockRestore());
    await expectProblem(save(), /club.* is in use by another command/);
    expect(hidden(folder)).toEqual([ANOTHER_MACHINE]);
    leave(folder, ANOTHER_MACHINE, 5);
    expect((await readSheet(path)).values).toEqual([['old']]);
  });

  it('is taken over once it is old', async () => {
    const { path, folder } = await campaign();
    leave(folder, ANOTHER_MACHINE, 5);
    await edit(path, (sheet) => put(sheet.values, 0, 0, 'new'));
    expect([(await readSheet(path)).values, hidden(folder)]).toEqual([[['new']], []]);
  });

  it('clears our old temporary files, and no others', async () => {
    const { path, folder } = await campaign();
    leave(folder, '.marchwarden-0123456789ab.tmp', 5);
    leave(folder, '.marchwarden-ba9876543210.tmp', 0);
    leave(folder, '.theirs.tmp', 5);
    await edit(path, (sheet) => put(sheet.values, 0, 0, 'new'));
    expect(hidden(folder).sort()).toEqual(['.marchwarden-ba9876543210.tmp', '.theirs.tmp']);
  });
});
