type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;

let openedById: Spreadsheet | undefined;

/** The spreadsheet that the script belongs to. */
export function thisSpreadsheet(): Spreadsheet {
  return openedById ?? SpreadsheetApp.getActive();
}

function orNothing(open: () => Spreadsheet | null): Spreadsheet | undefined {
  try {
    return open() ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Google's reference says that a web app has no active spreadsheet, though scripts are reported to have one. Opening the
 * file by its id needs a wider permission than Marchwarden asks for, so it works only once the organiser has allowed it.
 */
export function reachSpreadsheet(id: string): 'reached' | 'another file' | 'withheld' {
  const activeId = orNothing(() => SpreadsheetApp.getActive())?.getId();
  if (activeId !== undefined) return activeId === id ? 'reached' : 'another file';
  openedById = orNothing(() => SpreadsheetApp.openById(id));
  return openedById ? 'reached' : 'withheld';
}
