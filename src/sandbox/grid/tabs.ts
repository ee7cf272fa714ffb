import type { SheetData } from '../../stand-in/model.js';
import { byId, element, focusAlong } from '../elements/dom.js';

let drawn = '';

export function showTabs(sheets: SheetData[], current: string, choose: (name: string) => void): void {
  const bar = byId('tabs');
  // Drawing the same tabs again would lose the focus, or a click under way.
  const signature = JSON.stringify(sheets.map(({ name, tabColour }) => [name, tabColour]));
  if (signature !== drawn) {
    drawn = signature;
    const tabs = sheets.map(({ name, tabColour = 'transparent' }) => {
      const tab = element('button', { role: 'tab', onclick: () => choose(name) }, name);
      tab.style.borderBottomColor = tabColour;
      return tab;
    });
    bar.replaceChildren(...tabs);
    bar.onkeydown = ({ key }) => {
      if (key === 'ArrowLeft' || key === 'ArrowRight') focusAlong(tabs, key === 'ArrowRight' ? 1 : -1);
    };
  }
  for (const tab of bar.querySelectorAll('button')) {
    const selected = tab.textContent === current;
    if (selected && tab.ariaSelected !== 'true') tab.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    tab.ariaSelected = String(selected);
    tab.tabIndex = selected ? 0 : -1;
  }
}
