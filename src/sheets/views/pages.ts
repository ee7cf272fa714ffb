import type { Chart } from '../../views/chart.js';
import type { Reply } from '../../views/requests.js';
import type { Room } from '../../views/view-arranging.js';
import type { Spot } from '../../views/view-games.js';
import type { WarTurn } from '../../views/war.js';

/** The browser code, which the build puts at the foot of the script. */
declare function marchwardenPage_(): string;

/** What a page that was opened by a link gets back. */
export interface PageReply extends Reply {
  /** The link opens nothing. */
  gone?: true;
  /** Nothing was done, and it may ask again after this many seconds. */
  waitS?: number;
  /** For the organiser, about the deployment. Only the opening of a page gives one. */
  warning?: string;
}

type PanelView = 'home' | 'battle' | 'house' | 'handout';

/** What a page opens on. The map comes with its data, so it shows even where a page cannot call the script. */
export type Opening =
  | { view: 'pages' }
  | { view: 'player'; key: string; reply: PageReply }
  | { view: PanelView }
  | { view: 'room'; room: Room }
  | ({ view: 'report' } & WarTurn)
  | { view: 'preview'; chart: Chart }
  | { view: 'map'; chart: Chart; turn?: number; latest?: number };

export function page(opening: Opening): GoogleAppsScript.HTML.HtmlOutput {
  // With "<", "/" and all but ASCII escaped, no name can end the script or be mangled as a comment.
  const data = JSON.stringify(opening).replace(
    /[</]|[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return HtmlService.createHtmlOutput(marchwardenPage_().replace('__OPENING__', () => data));
}

export function pageSurvives(): boolean {
  return page({ view: 'home' })
    .getContent()
    .includes(marchwardenPage_().split('__OPENING__')[1] as string);
}

export function showPanel(view: PanelView): void {
  SpreadsheetApp.getUi().showSidebar(page({ view }).setTitle('Marchwarden'));
}

export function showMap({ latest, ...chart }: Chart & { latest?: number }): void {
  SpreadsheetApp.getUi().showModalDialog(
    page({ view: 'map', chart, turn: chart.turn, latest }).setWidth(1200).setHeight(800),
    'Campaign map',
  );
}

export function showReport(shown: WarTurn): void {
  SpreadsheetApp.getUi().showModalDialog(
    page({ view: 'report', ...shown })
      .setWidth(640)
      .setHeight(680),
    'Turn Report',
  );
}

export function showRoom(room: Room): void {
  SpreadsheetApp.getUi().showModalDialog(page({ view: 'room', room }).setWidth(1200).setHeight(800), 'Club night');
}

export function showPlayerPages(): void {
  SpreadsheetApp.getUi().showModalDialog(page({ view: 'pages' }).setWidth(640).setHeight(680), 'Player Pages');
}

/** A dialog can show no picture, so the one that it asks about goes in the sidebar. */
export function showPreviewBeside(chart: Chart): void {
  SpreadsheetApp.getUi().showSidebar(page({ view: 'preview', chart }).setTitle('Preview of the map'));
}

/** False if there is no such sheet, which may be the very problem. */
export function goTo({ sheet, cell }: Spot): boolean {
  return !!SpreadsheetApp.getActive().getSheetByName(sheet)?.getRange(cell).activate();
}
