import { columnLetters } from '../../stand-in/a1.js';
import { valueAt } from '../../stand-in/grid.js';
import type { Cell, SheetData, Style } from '../../stand-in/model.js';
import { asText } from '../../stand-in/parse-typed.js';
import { element } from '../elements/dom.js';
import { spill } from './contents.js';

const GRIDLINE = { colour: '#e2e3e3', thick: false };
const FLEX = { left: 'start', top: 'start', center: 'center', middle: 'center', right: 'end', bottom: 'end' };

/** Top and left borders fall outside the cell, on the same pixels as the neighbour's bottom and right. */
function edges(sheet: SheetData, { borders = {}, background }: Style): string {
  const gridline = sheet.hiddenGridlines || background ? undefined : GRIDLINE;
  const { top, left, bottom = gridline, right = gridline } = borders;
  const shadow = (edge: typeof top, shape: string): string[] =>
    edge ? [`${shape.replace('n', edge.thick ? '2' : '1')} ${edge.colour}`] : [];
  const inner = [...shadow(bottom, '0 -npx'), ...shadow(right, '-npx 0')].map((line) => `inset ${line}`);
  return [...shadow(top, '0 -npx'), ...shadow(left, '-npx 0'), ...inner].join();
}

function usualAlignment(value: Cell): 'left' | 'center' | 'right' {
  if (typeof value === 'string') return 'left';
  return typeof value === 'boolean' ? 'center' : 'right';
}

function drawText(sheet: SheetData, r: number, c: number, style: Style): HTMLElement {
  const value = valueAt(sheet, r, c);
  const align = style.align ?? usualAlignment(value);
  const text = element('div', { className: style.wrap ? 'text wrap' : 'text' }, asText(value));
  const spills = typeof value === 'string' && !style.wrap && !style.validation;
  const left = spills && align !== 'left' ? spill(sheet, r, c, -1) : 0;
  const right = spills && align !== 'right' ? spill(sheet, r, c, 1) : 0;
  Object.assign(text.style, { justifyContent: align, textAlign: align, clipPath: `inset(0 -${right}px 0 -${left}px)` });
  return text;
}

/** Makes `cell` look like the sheet's cell. `r` and `c` count from 0. */
export function paintCell(cell: HTMLElement, sheet: SheetData, r: number, c: number): void {
  const style = sheet.styles[r]?.[c] ?? {};
  const value = valueAt(sheet, r, c);
  const address = columnLetters(c + 1) + (r + 1);
  const kind = style.validation?.kind;
  cell.dataset.cell = address;
  cell.title = style.note ?? '';
  cell.classList.toggle('noted', Boolean(style.note));
  Object.assign(cell.style, {
    background: style.background ?? '',
    color: style.colour ?? '',
    fontWeight: style.bold ? 'bold' : '',
    fontStyle: style.italic ? 'italic' : '',
    fontSize: style.size ? `${style.size}pt` : '',
    alignItems: FLEX[style.valign ?? 'bottom'],
    boxShadow: edges(sheet, style),
  });
  cell.replaceChildren();
  if (kind === 'checkbox' && typeof value === 'boolean') {
    cell.append(element('input', { type: 'checkbox', checked: value, tabIndex: -1, ariaLabel: address }));
  } else if (value !== '') {
    cell.append(drawText(sheet, r, c, style));
  }
  if (kind === 'list' || kind === 'range') {
    cell.append(element('button', { className: 'arrow', tabIndex: -1, ariaLabel: `Choices for ${address}` }));
  }
}
