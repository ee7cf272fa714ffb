import { expect, test } from 'vitest';
import { club } from '../rules/club-rules/fixtures.js';
import { empires, numbers, princes, setting } from '../rules/turn-fixtures.js';
import { memoryPages } from '../support/memory-pages.js';

/** Red 1 attacks Blue 1, in B1. */
function joined() {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  pages.organise('run-orders');
  const [attacker, defender] = pages.view().fields.map(({ key }) => key);
  const game = (who) => pages.view(who).games[0];
  return {
    ...pages,
    game,
    report: (who, score = '1200', what = 'report') =>
      pages.send(who, { do: what, battle: 'B1', fields: { [attacker]: score, [defender]: '900' } }),
    judge: (who, what = 'confirm') => pages.ask(who, { do: what, battle: 'B1', seen: game(who).seen }),
  };
}

test('a report from a stale page does not replace the other side’s', () => {
  const pages = joined();
  pages.report('Red');
  const { problems, view } = pages.report('Blue', '100');
  expect(problems).toEqual([expect.stringContaining('Red has just reported B1')]);
  expect(view.games[0]).toMatchObject({ reportedBy: 'Red', may: { confirm: true, dispute: true } });
  pages.judge('Blue', 'dispute');
  expect(pages.report('Blue', '100').problems).toBeUndefined();
});

test('a dispute holds things up, and both sides are reminded of it', () => {
  const pages = joined();
  pages.report('Red');
  pages.judge('Blue', 'dispute');
  const owes = [expect.stringMatching(/^agree the disputed result of Red 1 v Blue 1/)];
  expect(pages.view().organiser.players).toEqual(['Blue', 'Red'].map((player) => ({ player, owes })));
});
