import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { notices } from './notices.mjs';
import { bundlePage } from './page.mjs';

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

/** Indents with tabs, and leaves out the wrapper's own level, which would be an eighth of the file. */
function tabbed(code) {
  return code.replaceAll('/* @__PURE__ */ ', '').replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2 - 1));
}

/** The whole add-on as one file. */
export async function bundleScript(plugins = []) {
  const options = {
    entryPoints: ['src/main.ts'],
    bundle: true,
    target: 'es2019',
    write: false,
    metafile: true,
    plugins,
  };

  // Menus and triggers need top-level functions, and only a module's metafile lists its exports.
  const [page, script, module] = await Promise.all([
    bundlePage(),
    build({ ...options, format: 'iife', globalName: 'Marchwarden' }),
    build({ ...options, format: 'esm' }),
  ]);
  const entries = Object.values(module.metafile.outputs)[0].exports.map(
    (name) => `function ${name}(...args) {\n  return Marchwarden.${name}(...args);\n}\n`,
  );
  // The page is full of double quotes, and the closing underscore hides the function from menus and pages.
  const quoted = JSON.stringify(page.html)
    .slice(1, -1)
    .replace(/\\.|'/g, (text) => ({ '\\"': '"', "'": "\\'" })[text] ?? text);
  const pageSource = `// The panel and the map, built from src/pages.\nfunction marchwardenPage_() {\n  return '${quoted}';\n}\n`;
  const code = [tabbed(script.outputFiles[0].text), ...entries, pageSource].join('\n');
  const digest = createHash('sha256').update(code).digest('hex').slice(0, 12);
  const buildSource = `// Tells a deployment that it is older than the pasted code.\nfunction marchwardenBuild_() {\n  return '${digest}';\n}\n`;
  return [BANNER, code, buildSource, notices([script.metafile, page.metafile])].join('\n');
}
