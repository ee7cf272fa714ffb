// A heading is an ordinary row of the Campaign sheet with no Value, so no setting depends on where it is.

import { GROUPS, type Group, type Setting } from './settings.js';

/** It keeps a heading from being taken for a setting, shows in a CSV file, and keeps headings together in a sort. */
const MARK = '▸';

export function headingOf(group: Group): string {
  return `${MARK} ${group}`;
}

/** A club may add headings of its own, or reword ours. A CSV file saved in an older encoding has ? for the mark. */
export function isHeading(name: string): boolean {
  return name.trimStart().startsWith(MARK) || GROUPS.some((group) => name.startsWith(`? ${group}`));
}

/** The groups that have any of these settings, in the sheet's order. */
export function inGroups<S extends Pick<Setting, 'group'>>(settings: readonly S[]): [Group, S[]][] {
  return GROUPS.flatMap((group): [Group, S[]][] => {
    const members = settings.filter((setting) => setting.group === group);
    return members.length ? [[group, members]] : [];
  });
}
