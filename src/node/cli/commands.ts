import { writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { mapSvg } from '../../map/map-svg.js';
import { namesIn } from '../../set-up/new-campaign.js';
import type { SpreadsheetData } from '../../stand-in/model.js';
import { createCampaign } from '../files/campaign-file.js';
import { about } from '../files/common/problem.js';
import { readCsvFile } from '../files/csv/folder.js';
import { newBook, sampleBook } from '../new-spreadsheet.js';
import { hostFor, scriptText, serve } from '../script.js';
import type { NewCampaign, Request } from '../types.js';
import { act } from './act.js';
import { openReadable } from './open.js';
import { EXIT, type Flags, needed, printable, UsageError, wholeNumber } from './usage.js';

export interface CliCommand {
  flags: (keyof Flags)[];
  pathOptional?: boolean;
  /** Gives the exit status. */
  run(path: string, flags: Flags): Promise<number>;
}

function action(name: Request['action'], ...own: (keyof Flags & keyof Request)[]): CliCommand {
  return {
    flags: ['battle', 'answer', 'dry-run', 'json', 'roll', 'seed', ...own],
    run: (path, flags) =>
      act(
        path,
        { action: name, battle: flags.battle, ...Object.fromEntries(own.map((key) => [key, flags[key]])) },
        flags,
      ),
  };
}

async function save(path: string, book: SpreadsheetData): Promise<number> {
  await createCampaign(path, book);
  console.log(`Saved ${path}`);
  return EXIT.done;
}

/** Only a script file is replaced, so that a slip of the keyboard cannot cost a campaign. */
function giveScript(path: string): number {
  if (!path) process.stdout.write(scriptText());
  else if (!/\.(js|gs)$/i.test(path)) throw new UsageError('The script’s file name must end in .js or .gs.');
  else {
    about(path, () => writeFileSync(path, scriptText()));
    console.log(`Saved ${path}. Paste all of it into Extensions > Apps Script.`);
  }
  return EXIT.done;
}

function optionsIn(path: string, flags: Flags): NewCampaign {
  const { map = 'hex', territories } = flags;
  const made = map === 'hex' || map === 'square';
  if (!made && !/\.csv$/i.test(map)) throw new UsageError('--map takes hex, square or a .csv file.');
  return {
    ruleset: needed(flags, 'ruleset'),
    preset: flags.preset,
    players: namesIn(needed(flags, 'players')),
    name: flags.name ?? parse(path).name,
    map: made ? map : undefined,
    territories: made
      ? territories === undefined
        ? undefined
        : namesIn(territories).map((name) => [name])
      : readCsvFile(map),
    size: wholeNumber(flags, 'size'),
    seed: wholeNumber(flags, 'seed'),
  };
}

export const COMMANDS: Record<string, CliCommand> = {
  resolve: action('resolve'),
  cancel: action('cancel'),
  'run-orders': action('run-orders'),
  'end-turn': action('end-turn', 'postpone'),
  ally: action('ally', 'player', 'other'),
  'end-alliance': action('end-alliance', 'player', 'other'),
  'retire-player': action('retire-player', 'player', 'heir'),
  'add-player': action('add-player', 'player', 'territory'),
  correct: {
    flags: [...action('correct').flags, 'record-only'],
    run: (path, flags) =>
      act(path, { action: 'correct', battle: flags.battle, recordOnly: flags['record-only'] }, flags),
  },
  undo: action('undo'),
  check: action('check'),
  rename: action('rename', 'from', 'to'),
  sample: { flags: ['ruleset'], run: (path, flags) => save(path, sampleBook(needed(flags, 'ruleset'))) },
  new: {
    flags: ['ruleset', 'preset', 'players', 'name', 'map', 'size', 'territories', 'seed'],
    run: (path, flags) => save(path, newBook(optionsIn(path, flags))),
  },
  report: {
    flags: ['turn'],
    async run(path, flags) {
      const turn = wholeNumber(flags, 'turn');
      console.log(printable([serve(hostFor((await openReadable(path)).book), 'report', { turn }).join('\n\n')]));
      return EXIT.done;
    },
  },
  map: {
    flags: ['turn'],
    async run(path, flags) {
      const turn = wholeNumber(flags, 'turn');
      console.log(mapSvg(serve(hostFor((await openReadable(path)).book), 'chart', { turn })).svg);
      return EXIT.done;
    },
  },
  script: {
    flags: [],
    pathOptional: true,
    run: async (path) => giveScript(path),
  },
  repair: {
    flags: [],
    async run(path) {
      const campaign = await openReadable(path);
      const notes = serve(hostFor(campaign.book), 'repair', null);
      await campaign.save();
      console.log(printable(['The sheets are repaired.', ...notes]));
      return EXIT.done;
    },
  },
};
