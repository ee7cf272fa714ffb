import type { Draft } from '../tables/draft.js';
import { type Phrase, wordsOf } from '../tables/phrase.js';
import { loose, narrowFold } from '../tables/spelling.js';

/** Whether an answer that looks like an option names another row exactly: Maße is no answer where only Masse is offered. */
export function namesAnother(draft: Draft, answer: string, option: Phrase): boolean {
  const said = narrowFold(answer);
  const says = (name: string): boolean => said.includes(narrowFold(name));
  const mentions = option.flatMap((part) => (typeof part === 'string' ? [] : Object.entries(part)));
  if (says(wordsOf(option)) || loose(answer) !== loose(wordsOf(option))) return false;
  return mentions.some(([sheet, name]) => {
    const table = Object.keys(draft.schema).find((key) => draft.sheetOf(key) === sheet);
    const alike = table === undefined || says(name) ? [] : draft.namesOf(table).alike(name);
    return alike.some((row) => says(row.name));
  });
}
