import type { Execution } from './execution.js';
import type { Page } from './host-types.js';
import { Handles, NO_ARGUMENTS, oneOf, positive, service, text } from './service.js';

type HtmlOutput = GoogleAppsScript.HTML.HtmlOutput;
type Content = Omit<Page, 'kind'>;

export const outputs = new Handles<Content>();

const makeService = service<GoogleAppsScript.HTML.HtmlService>('HtmlService')({ createHtmlOutput: [[], [text]] });

const makeOutput = service<HtmlOutput>('HtmlOutput')({
  setTitle: [[text]],
  addMetaTag: [[oneOf('viewport'), text]],
  setWidth: [[positive]],
  setHeight: [[positive]],
  getContent: NO_ARGUMENTS,
});

/** HtmlService is reported to cut what looks like a comment out of a script, even from inside a string, and to spoil what is not ASCII. */
function asServed(html: string): string {
  return html
    .replace(/(?<=<script\b[^>]{0,200}>).*?(?=<\/script>)/gs, (code) =>
      code.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, ''),
    )
    .replace(/[^\0-~]/g, '?');
}

function createOutput(execution: Execution, html: string): HtmlOutput {
  const content: Content = { title: '', html, width: undefined, height: undefined };
  const set = (change: Partial<Content>): HtmlOutput => {
    Object.assign(content, change);
    return self;
  };
  const self: HtmlOutput = makeOutput(execution, {
    setTitle: (title) => set({ title }),
    addMetaTag: (_name, viewport) => set({ viewport }),
    setWidth: (width) => set({ width }),
    setHeight: (height) => set({ height }),
    getContent: () => html,
  });
  return outputs.add(self, content);
}

export function createHtmlService(execution: Execution): GoogleAppsScript.HTML.HtmlService {
  return makeService(execution, {
    createHtmlOutput: (html: unknown = '') => createOutput(execution, asServed(String(html))),
  });
}

export const texts = new Handles<string>();

const makeContentService = service<GoogleAppsScript.Content.ContentService>('ContentService')({
  createTextOutput: [[text]],
});
const makeTextOutput = service<GoogleAppsScript.Content.TextOutput>('TextOutput')({ getContent: NO_ARGUMENTS });

export function createContentService(execution: Execution): GoogleAppsScript.Content.ContentService {
  return makeContentService(execution, {
    createTextOutput: (content: string = '') =>
      texts.add(makeTextOutput(execution, { getContent: () => content }), content),
  });
}
