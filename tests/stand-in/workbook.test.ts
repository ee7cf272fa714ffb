import { expect, test } from 'vitest';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';

test('strings pass through unparsed, and rows come back rectangular without the empty edge', () => {
  const book = fromWorkbook({ Data: [['=A1', '012', ''], ["'x"], ['', '']], Empty: [['']] });
  expect(toWorkbook(book)).toEqual({
    Data: [
      ['=A1', '012'],
      ["'x", ''],
    ],
    Empty: [],
  });
});

test('a book shares nothing with the workbook it came from', () => {
  const date = new Date(5);
  const row = [date];
  const book = fromWorkbook({ Data: [row] });
  date.setTime(6);
  row.push(date);
  expect(toWorkbook(book)).toEqual({ Data: [[new Date(5)]] });
});

test('a sheet may be named __proto__', () => {
  const book = fromWorkbook(JSON.parse('{"__proto__": [[1, null, 2]]}'));
  expect(Object.entries(toWorkbook(book))).toEqual([['__proto__', [[1, '', 2]]]]);
});
