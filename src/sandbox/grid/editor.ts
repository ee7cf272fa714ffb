import { element } from '../elements/dom.js';

interface Editing {
  over: DOMRect;
  text: string;
  options: string[];
  /** Whether `text` was just typed, and so narrows the options. */
  typed: boolean;
  /** Has no text if the edit was given up, and no key if it ended by mouse. */
  done(text: string | undefined, key?: KeyboardEvent): void;
}

const LIST_HEIGHT = 220;

/** A box over a cell to type in, with the cell's dropdown under it. */
export function openEditor({ over, text, options, typed, done }: Editing): void {
  const input = element('textarea', { value: text, ariaLabel: 'Edit cell', spellcheck: false });
  const list = element('div', { role: 'listbox', ariaLabel: 'Choices', tabIndex: 0 });
  const box = element('section', { id: 'editor', ariaLabel: 'Editor' }, input, list);
  let offered: string[] = [];
  let active = -1;
  let finished = false;

  const finish = (result: string | undefined, key?: KeyboardEvent): void => {
    // Removing the box blurs it, which would finish it again.
    if (finished) return;
    finished = true;
    box.remove();
    done(result, key);
  };
  const offer = (part: string): void => {
    offered = options.filter((option) => option.toLowerCase().includes(part.toLowerCase()));
    active = -1;
    list.replaceChildren(
      ...offered.map((option) => element('div', { role: 'option', onclick: () => finish(option) }, option)),
    );
  };
  const move = (step: number): void => {
    active = Math.max(0, Math.min(offered.length - 1, active + step));
    for (const [i, item] of [...list.children].entries()) item.ariaSelected = String(i === active);
    list.children[active]?.scrollIntoView({ block: 'nearest' });
  };

  list.onmousedown = (event) => event.preventDefault();
  input.oninput = () => offer(input.value);
  input.onblur = () => finish(input.value);
  input.onkeydown = (event) => {
    const { key, isComposing, altKey, ctrlKey } = event;
    if (isComposing) return;
    if (key === 'Escape') finish(undefined);
    else if (key === 'Enter' && (altKey || ctrlKey))
      input.setRangeText('\n', input.selectionStart, input.selectionEnd, 'end');
    else if (key === 'Enter' || key === 'Tab') finish(offered[active] ?? input.value, event);
    else if (offered.length && (key === 'ArrowDown' || key === 'ArrowUp')) move(key === 'ArrowDown' ? 1 : -1);
    else return;
    event.preventDefault();
  };

  offer(typed ? text : '');
  box.classList.toggle('upward', over.bottom + LIST_HEIGHT > innerHeight);
  Object.assign(box.style, { left: `${over.left}px`, top: `${over.top}px` });
  Object.assign(input.style, { minWidth: `${over.width}px`, minHeight: `${over.height}px` });
  document.body.append(box);
  input.focus();
  input.setSelectionRange(text.length, text.length);
}
