import { describe, expect, test } from 'vitest';
import { campaign } from '../support/campaign.js';
import { club, formulasIn, HOSTILE, READINGS } from '../support/club.js';

/** Azure and Gold each have a banner more than their land supports, so End Turn asks each which goes. */
function overstretched(first = 'Azure 1') {
  return campaign('Border Princes', {
    players: 'name|hq\nAzure|Ash\nGold|Elm',
    territories: 'name|owner\nAsh|Azure\nBirch|Azure\nElm|Gold\nFen|Gold',
    banners: `name|player|territory\n${first}|Azure|Ash\nAzure 2|Azure|Birch\nGold 1|Gold|Elm\nGold 2|Gold|Fen`,
  });
}

const disbanded = (host) =>
  host.records('Banners').flatMap(({ Banner, Status }) => (Status === 'Disbanded' ? [Banner] : []));

function halfAnswered(options = {}) {
  const host = club(overstretched(), options);
  host.use('End Turn', 'Azure 2', 'CLOSE');
  return host;
}

test('an answer to End Turn survives closing the dialog, and is cleared once the turn has ended', () => {
  const host = club(halfAnswered().values());
  expect(host.records('Answers').map(({ Answer }) => Answer)).toEqual(['Azure 2', '']);
  const [earlier, question] = host.use('End Turn', 'YES', 'Gold 1', 'OK');
  expect(earlier.text).toContain('→ Azure 2');
  expect(question.title).toContain('Gold decides');
  expect(disbanded(host)).toEqual(['Azure 2', 'Gold 1']);
  expect(host.records('Answers')).toEqual([]);
});

test('an answer to Run Orders survives cancelling the preview', () => {
  const host = club(
    campaign('Border Princes', {
      players: 'name|hq\nAzure|Ash',
      territories: 'name|owner|adjacent\nAsh|Azure|Cross\nBirch|Azure|Cross\nCross|Azure',
      banners: 'name|player|territory\nAzure 1|Azure|Ash\nAzure 2|Azure|Birch',
      orders: 'banner|order|target\nAzure 1|Move|Cross\nAzure 2|Move|Cross',
    }),
  );
  host.use('Run Orders', 'Azure 1', 'CANCEL');
  host.use('Run Orders', 'YES', 'OK');
  expect(host.records('Banners').map(({ Territory }) => Territory)).toEqual(['Ash', 'Cross']);
});

test('an absent player can answer on the sheet, even after it is sorted', () => {
  const host = halfAnswered();
  host.reverse('Answers');
  host.pick('Answers', 2, 'Gold 2');
  host.use('End Turn', 'YES', 'OK');
  expect(disbanded(host)).toEqual(['Azure 2', 'Gold 2']);
});

test('the organiser can have the questions asked again', () => {
  const host = halfAnswered();
  host.use('End Turn', 'NO', 'Azure 1', 'Gold 1', 'OK');
  expect(disbanded(host)).toEqual(['Azure 1', 'Gold 1']);
});

test('an answer is dropped if its options change, and a later one is not', () => {
  const host = club(overstretched());
  host.use('End Turn', 'Azure 2', 'Gold 2', 'CANCEL');
  host.type('Banners', 'Azure 1', { Banner: 'Guard' });
  const [, again] = host.use('End Turn', 'YES', 'Guard', 'OK');
  expect(again).toMatchObject({
    title: expect.stringContaining('Azure decides'),
    text: expect.stringContaining('options have changed'),
  });
  expect(disbanded(host)).toEqual(['Guard', 'Gold 2']);
});

test.each([false, true])('answers survive renames, and their Undo (%s)', (undone) => {
  const host = halfAnswered();
  host.put('Answers', 3, { Answer: 1 });
  const renames = [
    ['Azure 2', 'A Guard'],
    ['Azure', 'Zaffre'],
    ['Gold 1', 'Zealots'],
  ];
  for (const [from, to] of renames) host.use('Rename', from, to, 'OK');
  expect(host.records('Answers')[0].Question).toMatch(/^Zaffre: .*A Guard/s);
  if (undone) for (const _ of renames) host.use('Undo Last Action', 'OK');
  host.use('End Turn', 'YES', 'OK');
  expect(disbanded(host)).toEqual(undone ? ['Azure 2', 'Gold 1'] : ['A Guard', 'Zealots']);
});

test.each([2, '2', '2.', ' gold  2 '])('%j typed on the sheet is taken at once as the second option', (Answer) => {
  const host = halfAnswered();
  host.type('Answers', 3, { Answer });
  expect(host.records('Answers')[1].Answer).toBe('Gold 2');
  host.use('End Turn', 'YES', 'OK');
  expect(disbanded(host)).toEqual(['Azure 2', 'Gold 2']);
});

test('an answer that is no option stays, with a note, until a good one is given', () => {
  const host = halfAnswered();
  host.type('Answers', 3, { Answer: 'the small one' });
  const stays = { Answer: 'the small one', Note: '"the small one" is not one of the options.' };
  expect(host.records('Answers')[1]).toMatchObject(stays);
  expect(host.use('End Turn', 'YES', 'CLOSE')[1].text).toContain(stays.Note);
  expect(host.records('Answers')[1]).toMatchObject(stays);
  host.pick('Answers', 3, 'Gold 1');
  expect(host.records('Answers')[1]).toMatchObject({
    Answer: 'Gold 1',
    Note: expect.stringContaining('has all its answers'),
  });
});

test('an answer picked on the sheet brings the next question', () => {
  const host = club(overstretched());
  host.use('End Turn', 'CLOSE');
  host.pick('Answers', 2, 'Azure 1');
  expect(host.records('Answers').map(({ Player, Answer }) => [Player, Answer])).toEqual([
    ['Azure', 'Azure 1'],
    ['Gold', ''],
  ]);
});

test('an answer changed on the sheet while the preview is open is not overruled', () => {
  const host = club(overstretched());
  const change = () => {
    host.put('Answers', 2, { Answer: 'Azure 1' });
    return 'OK';
  };
  expect(host.use('End Turn', 'Azure 2', 'Gold 2', change, 'OK').at(-1).text).toContain(
    'changed while you were reading',
  );
  expect(disbanded(host)).toEqual(['Azure 1', 'Gold 2']);
});

test('the wording on the sheet may be changed or cleared', () => {
  const host = halfAnswered();
  host.put('Answers', 2, { Question: '', Action: 'Fin du tour' });
  host.use('End Turn', 'YES', 'Gold 1', 'OK');
  expect(disbanded(host)).toEqual(['Azure 2', 'Gold 1']);
});

test('answers from another turn are not used', () => {
  const host = halfAnswered();
  host.type('Campaign', 'Turn', { Value: 2 });
  expect(host.use('End Turn', 'CLOSE')[0].title).toContain('Azure decides');
});

test('an action that asks nothing makes no Answers sheet', () => {
  const host = club(overstretched());
  for (const name of ['Azure 2', 'Gold 2']) host.type('Banners', name, { Status: 'Disbanded', Territory: '' });
  host.use('End Turn', 'OK');
  expect(host.sheet('Answers')).toBeUndefined();
});

describe("a club's own Answers sheet", () => {
  const Answers = [['Pub quiz'], ['Paris']];

  test('is left alone, and the action still goes through', () => {
    const host = club({ ...overstretched(), Answers });
    expect(host.use('End Turn', 'Azure 2', 'Gold 2', 'OK')[0].text).toContain('could not be kept');
    expect(disbanded(host)).toEqual(['Azure 2', 'Gold 2']);
    expect(host.values().Answers).toEqual(Answers);
  });

  test('draws no complaint when there is no answer to keep', () => {
    const host = club({ ...overstretched(), Answers });
    for (const name of ['Azure 2', 'Gold 2']) host.type('Banners', name, { Status: 'Disbanded', Territory: '' });
    expect(host.use('End Turn', 'OK')).toHaveLength(1);
  });
});

describe.each(READINGS)('where plain text is %o', (plainText) => {
  test.each(HOSTILE)('%s can be picked on the sheet, and kept from a dialog', (name) => {
    const [absent, present] = [0, 1].map(() => club(overstretched(name), { plainText }));
    absent.use('End Turn', 'CLOSE');
    absent.pick('Answers', 2, name);
    present.use('End Turn', name, 'CLOSE');
    for (const host of [absent, present]) {
      expect(formulasIn(host)).toEqual([]);
      host.use('End Turn', 'YES', 'Gold 1', 'OK');
      expect(disbanded(host)).toEqual([name, 'Gold 1']);
    }
  });
});
