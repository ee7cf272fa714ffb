import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imported } from './importing.js';

const NAMES = {
  short: ['Fen', 'Tor', 'Holt', 'Wold', 'Ely', 'Moor', 'Lea', 'Ness'],
  long: ['High Pass', 'Old Town', 'Salt Marsh', 'St. Anne', 'Low Pass', 'Aix-la-Chapelle', 'Wolf Wood', 'Far Isle'],
  letters: [...'ABCDEFGH'],
  kanji: ['京都', '大阪', '奈良', '近江', '伊勢', '紀伊', '丹波', '播磨'],
};

/** Each is given the territories, as a name and its neighbours. */
const FORMS = {
  'a list': (land) => [['Region', 'Borders'], ...land.map(([name, others]) => [name, others.join(', ')])],
  'a list in an unknown language': (land) => [
    ['Alue', 'Naapurit'],
    ...land.map(([name, others]) => [name, others.join(' / ')]),
  ],
  'several cells': (land) => [['Territory', 'Adjacent'], ...land.map(([name, others]) => [name, ...others])],
  'several cells with no headings': (land) => land.map(([name, others]) => [name, ...others]),
  'a row for each border': (land) => [
    ['From', 'To'],
    ...land.flatMap(([name, others]) => others.filter((other) => name < other).map((other) => [name, other])),
  ],
  'a row for each border, both ways': (land) => [
    ['Territory', 'Neighbour'],
    ...land.flatMap(([name, others]) => others.map((other) => [name, other])),
  ],
  'a matrix': (land) => [
    ['', ...land.map(([name]) => name)],
    ...land.map(([name, others]) => [name, ...land.map(([other]) => (others.includes(other) ? 'x' : ''))]),
  ],
};

const joinedUp = fc.integer({ min: 4, max: 8 }).chain((size) =>
  fc.record({
    parents: fc.tuple(...Array.from({ length: size - 1 }, (_, i) => fc.nat(i))),
    more: fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: 4 }),
  }),
);

const sorted = (land) => Object.fromEntries(land.map(([name, others]) => [name, [...others].sort()]));

test.each(Object.keys(FORMS))('any small map comes in whole from %s', (form) => {
  fc.assert(
    fc.property(joinedUp, fc.constantFrom(...Object.values(NAMES)), ({ parents, more }, all) => {
      const pairs = [...parents.map((parent, i) => [parent, i + 1]), ...more];
      const names = all.slice(0, parents.length + 1);
      const touch = (i, j) => i !== j && pairs.some((pair) => pair.includes(i) && pair.includes(j));
      const land = names.map((name, i) => [name, names.filter((_, j) => touch(i, j))]);
      const { campaign } = imported(FORMS[form](land));
      const read = campaign.territories.listed.map((one) => [
        one.name,
        campaign.neighbours(one).map(({ name }) => name),
      ]);
      expect(sorted(read)).toEqual(sorted(land));
    }),
    { seed: 1, numRuns: 60 },
  );
});
