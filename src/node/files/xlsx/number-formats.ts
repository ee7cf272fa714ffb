import { child, children, type Element } from './element.js';

/** LibreOffice's own format for a boolean, without which it may show one as 1 or 0. */
export const TICK_FORMAT = '"TRUE";"TRUE";"FALSE"';

/** Formats that a file may use by number alone. */
const BUILT_IN: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'mm-dd-yy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yy h:mm',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;[Red](#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;[Red](#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mmss.0',
  48: '##0.0E+0',
  49: '@',
};

/** Each format's code by its number. General is undefined. */
export function numberFormats(styles: Element): Map<number, string | undefined> {
  const formats = new Map<number, string | undefined>(Object.entries(BUILT_IN).map(([id, code]) => [Number(id), code]));
  // These are dates in East Asian editions of Excel, each in its own way.
  for (let id = 27; id <= 58; id++) if (id <= 36 || id >= 50) formats.set(id, 'yyyy/m/d');
  for (const { attributes } of children(child(styles, 'numFmts'), 'numFmt')) {
    const code = attributes.formatCode ?? '';
    formats.set(Number(attributes.numFmtId), /^(general)?$/i.test(code) ? undefined : code);
  }
  return formats;
}
