/** Hidden files and Excel's locks can end in .csv without being sheets. */
export function isSheetFile(name: string): boolean {
  return /\.csv$/i.test(name) && !/^(\.|~\$)/.test(name);
}

/** The `My campaign - ` that Google puts before each sheet's name, if most of the files have it. */
export function sharedPrefix(files: string[]): string {
  const counts = new Map<string, number>();
  for (const file of files) {
    for (const { index } of file.matchAll(/ - (?!\.csv$)/gi)) {
      const prefix = file.slice(0, index + 3);
      counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
    }
  }
  const [best] = [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || b.length - a.length);
  return best && best[1] * 2 > files.length ? best[0] : '';
}

export function sheetName(file: string, prefix: string): string {
  const stem = file.slice(file.startsWith(prefix) ? prefix.length : 0, -'.csv'.length);
  return stem.replace(/%(2[25AEF]|3[ACEF]|5C|7[CE])/g, (code) => decodeURIComponent(code));
}

/** Characters that some system forbids in a file name, or that would hide the file, are written as in a URL. */
export function fileName(sheet: string, prefix: string): string {
  const stem = sheet.replace(
    /["*/:<>?\\|]|%(?=[0-9A-F]{2})|^[.~]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${prefix}${stem}.csv`;
}
