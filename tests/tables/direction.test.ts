import { expect, test } from 'vitest';
import { fenced, forDialog, inOrder, unmarked } from '../../src/tables/direction.js';

const shown = (text) => text.replaceAll('\u200e', '|');

test.each([
  ['א attacks ב.', '|א| attacks |ב|.'],
  ['א → ב', '|א| → |ב|'],
  ['א 3, ב 5', '|א 3|, |ב 5|'],
  ['תל אביב-יפו (אדום 1); بني سويف', '|תל אביב-יפו| (|אדום 1|); |بني سويف|'],
  ["ג'נין's turn: 3 to גדוד 7 צפון", "|ג'נין|'s turn: 3 to |גדוד 7 צפון|"],
  ['١٠٢, ١٥٠', '|١٠٢|, |١٥٠|'],
])('each name in %s is fenced off, once', (text, marked) => {
  expect(shown(inOrder(text))).toBe(marked);
  expect(fenced(fenced(text))).toBe(fenced(text));
  expect(unmarked(fenced(text))).toBe(text);
});

test.each(['Łódź → 東京, ⚔️ 3', 'A\u200e, B\n', ''])('%j is left as it is', (text) => {
  for (const change of [fenced, inOrder, forDialog, unmarked]) expect(change(text)).toBe(text);
});

test('a name by itself gets no marks', () => expect(inOrder('אדום 1')).toBe('אדום 1'));
