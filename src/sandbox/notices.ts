import type { Toast } from '../stand-in/host-types.js';
import { byId, closeButton, element } from './elements/dom.js';

const TOAST_MS = 10_000;

/** As in Sheets, a toast replaces the one before it. */
export function showToast({ title, text }: Toast): void {
  const words = element('div', {}, element('strong', {}, title), element('p', {}, text));
  const toast: HTMLElement = element(
    'div',
    {},
    words,
    closeButton(() => toast.remove()),
  );
  byId('toast').replaceChildren(toast);
  setTimeout(() => toast.remove(), TOAST_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showError(error: unknown): void {
  byId('error').replaceChildren(element('p', {}, messageOf(error)), closeButton(clearError));
}

export function clearError(): void {
  byId('error').replaceChildren();
}
