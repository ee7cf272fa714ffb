// A web app's page can call every top-level function, as the account that deployed it. So each of them comes here first.

/** In the script's own properties, which no cell controls. Nothing ever clears it. */
const SWITCHED_ON = 'Pages have been switched on';

/** Only someone who has the spreadsheet open has a user interface. */
export function hasSheetOpen(): boolean {
  try {
    return !!SpreadsheetApp.getUi();
  } catch {
    return false;
  }
}

export function shutGate(): void {
  PropertiesService.getScriptProperties().setProperty(SWITCHED_ON, 'yes');
}

/** The cache spares the day's quota from a caller who keeps trying. It can only ever shut the gate. */
export function isGateShut(): boolean {
  const cache = CacheService.getScriptCache();
  if (cache.get(SWITCHED_ON)) return true;
  const isShut = PropertiesService.getScriptProperties().getProperty(SWITCHED_ON) !== null;
  if (isShut) cache.put(SWITCHED_ON, 'yes', 21_600);
  return isShut;
}

function refuseIfShut(): void {
  if (isGateShut()) throw new Error('This can be done only from the spreadsheet itself.');
}

/** If the properties cannot be read, that error refuses the caller too. */
export function refuseWebCaller(): void {
  if (!hasSheetOpen()) refuseIfShut();
}

/** An edit made on a phone has no user interface either. But a page can send only plain data, and so no Range. */
export function refuseFalseEdit(event: GoogleAppsScript.Events.SheetsOnEdit | undefined): void {
  if (typeof event?.range?.getSheet !== 'function') refuseIfShut();
}
