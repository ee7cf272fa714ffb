import { readdirSync, readFileSync } from 'node:fs';

const TERMS = /Permission is hereby granted[\s\S]*/;
const termsIn = (text) => TERMS.exec(text)?.[0].replace(/\s+/g, ' ');

/** Terms that are word for word our own are given once. */
function withoutTermsOf(ours, text) {
  return termsIn(text) === termsIn(ours)
    ? text.replace(TERMS, "The permission notice is as Marchwarden's, above.")
    : text;
}

/** Our licence, and those of the libraries that ended up in these bundles, which must travel with them. */
export function notices(metafiles) {
  const used = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs).filter((file) => inputs[file].bytesInOutput)),
  );
  const folders = new Set(used.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const texts = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim().replaceAll('*/', '* /') : license}`;
  });
  const all = [`Marchwarden\n${readFileSync('LICENSE', 'utf8').trim()}`, ...texts.sort()]
    .map((text, i, [ours]) => (i ? withoutTermsOf(ours, text) : text))
    .join('\n\n');
  return `/* Marchwarden, its libraries and their licences.\n\n${all.replaceAll('\r', '').replaceAll('©', '(c)')}\n*/\n`;
}
