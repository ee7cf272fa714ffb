import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { deflateAsync } from '@gfx/zopfli';
import { build } from 'esbuild';
import { notices } from './notices.mjs';
import { bundlePage, inAscii } from './page.mjs';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const BANNER = `/**
 * Marchwarden ${version}: runs a wargaming club's map campaign. MIT licence.
 *
 * Paste this whole file into Extensions > Apps Script, save, and reload the spreadsheet.
 * The next line limits it to that one spreadsheet.
 *
 * @OnlyCurrentDoc
 */
`;

/** The compile-time constants of the script that clubs paste. */
export const CONSTANTS = { PUBLISHED_ADD_ON: 'false' };

/** Editors and mail programs are slow with very long lines, or break them. */
const SMALL = { minify: true, lineLimit: 500, target: 'es2019', legalComments: 'none' };

/**
 * Properties that are shortened in the script. None may be stored, sent to a page, or looked up by a string.
 * The last line is the matching library's.
 */
const INNER = `referee draft peek because listed refuse placement quietly rowNumber holderFor setCell friendly problemsAt
  refuseSlip ensureName objectionAnywhere settingsSheet factions filledBy layout headerRow chooseOrDraw choose
  leaveOutRows suspects bannersIn sheetOf playersOf ownerOf tagsInPlay enemiesIn checkOrders happenings turnSoFar handEdits
  blossom[A-Z]\\w+ nVertex inBlossom labelEnd bestEdge endpoint dualVar allowEdge assignLabel augmentBlossom`;
const mangleProps = new RegExp(`^(${INNER.split(/\s+/).join('|')})$`);

/** Code that sets `page.default` to `html`. The page is stored compressed, so that the script is small enough to paste. */
async function packed(html) {
  const stored = Buffer.from(await deflateAsync(html, { numiterations: 1 })).toString('base64');
  const contents = `
    import { toByteArray } from 'base64-js';
    import { inflateSync, strFromU8 } from 'fflate/browser';
    export default strFromU8(inflateSync(toByteArray('${stored}')), true);`;
  const options = { bundle: true, write: false, metafile: true, format: 'iife', globalName: 'page' };
  return build({ ...options, ...SMALL, stdin: { contents, resolveDir: '.' } });
}

/** The whole add-on as one file. `define` overrules CONSTANTS, and `plugins` are esbuild's. */
export async function bundleScript({ define = {}, plugins = [] } = {}) {
  const constants = { ...CONSTANTS, ...define };
  const options = {
    entryPoints: ['src/main.ts'],
    bundle: true,
    write: false,
    metafile: true,
    define: constants,
    plugins,
  };

  const [page, script] = await Promise.all([
    bundlePage(constants),
    build({ ...options, ...SMALL, mangleProps, format: 'iife', globalName: 'Marchwarden' }),
  ]);
  // Menus and triggers need top-level functions. The menu's come from the table of actions, so the bundle is asked.
  const { MENU, ...exported } = runInNewContext(`${script.outputFiles[0].text};Marchwarden`);
  const entries = [...Object.keys(exported), ...Object.keys(MENU).map((name) => `MENU.${name}`)].map(
    (path) => `function ${path.split('.').pop()}(...args){return Marchwarden.${path}(...args)}`,
  );
  const unpacking = await packed(page.html);
  const code = [
    // esbuild breaks no line between two functions.
    inAscii(script.outputFiles[0].text).replace(/^.{1500,}$/gm, (line) =>
      line.replaceAll('}function ', '}\n function '),
    ),
    ...entries,
    // The closing underscore hides a function from menus and pages.
    `// The panel, the map and the players' page, compressed.\nfunction marchwardenPage_() {\n${unpacking.outputFiles[0].text}return page.default;\n}\n`,
  ].join('\n');
  const digest = createHash('sha256').update(code).digest('hex').slice(0, 12);
  const buildSource = `// Tells a deployment that it is older than the pasted code.\nfunction marchwardenBuild_() {\n  return '${digest}';\n}\n`;
  return [BANNER, code, buildSource, notices([script.metafile, page.metafile, unpacking.metafile])].join('\n');
}
