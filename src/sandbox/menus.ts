import type { Menu, MenuEntry } from '../stand-in/host-types.js';
import { byId, element, focusAlong } from './elements/dom.js';

type Choose = (functionName: string) => void;

function drawEntry(entry: MenuEntry, choose: Choose): HTMLElement {
  if (entry.kind === 'separator') return element('hr');
  if (entry.kind === 'item') {
    return element(
      'button',
      { role: 'menuitem', tabIndex: -1, onclick: () => choose(entry.functionName) },
      entry.label,
    );
  }
  const items = entry.items.map((item) => drawEntry(item, choose));
  return element('div', { role: 'group', ariaLabel: entry.label }, element('small', {}, entry.label), ...items);
}

function drawMenu({ label, items }: Menu, choose: Choose): HTMLElement {
  const button = element('button', { ariaHasPopup: 'menu', ariaExpanded: 'false' }, label);
  const list = element('div', { role: 'menu', ariaLabel: label, hidden: true, tabIndex: -1 });
  const menu = element('div', { className: 'menu' }, button, list);
  const setOpen = (open: boolean): void => {
    list.hidden = !open;
    button.ariaExpanded = String(open);
    (open ? list : button).focus();
  };
  const chosen: Choose = (name) => {
    setOpen(false);
    choose(name);
  };
  list.append(...items.map((item) => drawEntry(item, chosen)));
  // Safari gives a pressed button no focus, which would close the menu before the click.
  menu.onmousedown = (event) => event.preventDefault();
  button.onclick = () => setOpen(Boolean(list.hidden));
  menu.addEventListener('focusout', ({ relatedTarget }) => {
    if (menu.contains(relatedTarget as Node | null)) return;
    list.hidden = true;
    button.ariaExpanded = 'false';
  });
  menu.onkeydown = (event) => {
    if (event.key === 'Escape') setOpen(false);
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    if (list.hidden) setOpen(true);
    focusAlong([...list.querySelectorAll('button')], event.key === 'ArrowDown' ? 1 : -1);
  };
  return menu;
}

let drawn = '';

export function showMenus(menus: Menu[], choose: Choose): void {
  // Drawing the same menus again would close one that is open.
  if (drawn === JSON.stringify(menus)) return;
  drawn = JSON.stringify(menus);
  byId('menus').replaceChildren(...menus.map((menu) => drawMenu(menu, choose)));
}
