import { build } from 'esbuild';

/** The panel and the map dialog as one HTML page, with nothing to load. The script fills in __OPENING__. */
export async function bundlePage() {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/pages/main.tsx', 'src/pages/style.css'],
    outdir: 'page',
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: 'es2019',
    // HtmlService is said to take "//" inside a template literal for a comment.
    supported: { 'template-literal': false },
  });
  const text = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text.trim();
  const script = text('.js').replaceAll('<!--', '\\x3c!--');
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Marchwarden</title><style>${text('.css')}</style></head><body><div id="app"></div><script type="application/json" id="opening">__OPENING__</script><script>${script}</script></body></html>`;
  return { html, metafile };
}
