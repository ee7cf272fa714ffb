import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export class Stopped extends Error {}

const FIRST_RUN = `This checkout is not linked to a spreadsheet yet.
  1. Create a new spreadsheet
  2. Link one that I have`;

const HOW_TO_LINK = `In that spreadsheet, open Extensions > Apps Script > Project Settings, and copy the Script ID.
A push replaces every file of that script project. The spreadsheet's cells are not touched.`;

async function link({ folder, ask, say }) {
  say(HOW_TO_LINK);
  const typed = await ask('Script ID or script address:');
  const scriptId = typed.includes('/spreadsheets/') ? undefined : /[\w-]{30,}/.exec(typed)?.[0];
  if (!scriptId)
    throw new Stopped('That is not a Script ID. It is in the script editor, not in the address of the spreadsheet.');
  if (!/^y/i.test(await ask('Replace all the code in that script project? (yes/no)')))
    throw new Stopped('Nothing was pushed.');
  writeFileSync(join(folder, '.clasp.json'), JSON.stringify({ scriptId, rootDir: 'script' }, null, 2));
}

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined);

/** A deployment runs a fixed version, so one that exists follows every push. Updating it keeps its address. */
function deployPages({ folder, clasp, say, wanted }) {
  const file = join(folder, 'pages.json');
  const [{ scriptId }, earlier] = [readJson(join(folder, '.clasp.json')), readJson(file)];
  const described = ['--description', 'Marchwarden player pages'];
  let deploymentId = earlier?.scriptId === scriptId ? earlier.deploymentId : undefined;
  if (deploymentId) {
    if (!clasp(['update-deployment', deploymentId, ...described]).ok)
      throw new Stopped(
        `The code was pushed, but the pages still run the old code. Run this again to retry.\nIf their deployment has been archived, delete ${file} and run "npm run deploy -- --pages". The address will change.`,
      );
    say('The pages run the new code, at the same address.');
  } else if (wanted) {
    const { ok, output } = clasp(['create-deployment', ...described, '--json'], { captured: true });
    deploymentId = ok && /"deploymentId":\s*"([\w-]+)"/.exec(output)?.[1];
    if (!deploymentId)
      throw new Stopped('The code was pushed, but clasp could not deploy the pages. Run this again to retry.');
    writeFileSync(file, JSON.stringify({ scriptId, deploymentId }, null, 2));
  }
  if (wanted)
    say(`In the spreadsheet, choose Marchwarden > Player Pages, switch them on, and paste this address:

  https://script.google.com/macros/s/${deploymentId}/exec

Do that from the same Google account that clasp is logged in to. From any other, the links open nothing.`);
}

/** Pushes `built` with clasp. Whatever clasp writes goes into `folder`, which git ignores, so the checkout stays clean. */
export async function deploy({ built, folder, clasp, ask, say, pages = false }) {
  mkdirSync(join(folder, 'script'), { recursive: true });
  const must = (args, advice) => {
    if (!clasp(args).ok) throw new Stopped(advice);
  };
  const apiOff =
    'If it says that the Apps Script API is off, turn it on at https://script.google.com/home/usersettings, and run this again.';

  if (!/"loggedIn": true/.test(clasp(['show-authorized-user', '--json'], { quiet: true }).output)) {
    say('First, log in to the Google account that is to own the spreadsheet.');
    must(['login'], 'The login did not finish. Run this again to retry.');
  }
  if (!existsSync(join(folder, '.clasp.json'))) {
    say(FIRST_RUN);
    const choice = (await ask('Which?')).trim();
    if (choice === '2') await link({ folder, ask, say });
    else if (choice !== '1') throw new Stopped('Type 1 or 2. Nothing was pushed.');
    else
      must(
        ['create-script', '--type', 'sheets', '--title', 'Marchwarden campaign', '--rootDir', 'script'],
        `clasp could not create it. ${apiOff}`,
      );
  }
  // Creating a project pulls Google's default files, which must not be pushed back.
  rmSync(join(folder, 'script'), { recursive: true, force: true });
  cpSync(built, join(folder, 'script'), { recursive: true });
  const relink = `To link another spreadsheet, delete ${join(folder, '.clasp.json')} first.`;
  must(['push', '--force'], `clasp could not push. ${apiOff}\n${relink}`);
  say('Pushed. Reload the spreadsheet, and use its Marchwarden menu.');
  deployPages({ folder, clasp, say, wanted: pages });
}
