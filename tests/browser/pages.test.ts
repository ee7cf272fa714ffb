import { describe, expect, test } from 'vitest';
import { club } from '../rules/club-rules/fixtures.js';
import { inTurnThree, numbers, ordered, princes, SQUARES } from '../rules/turn-fixtures.js';
import { pagesClub } from '../support/pages.js';
import { openOwnPage } from './own-page.js';

const FACING = { 'Red 1': 'Cross', 'Blue 1': 'East' };
const sealed = (host, who = 'Red') => host.view(who).orders.own.sealed.map(({ text }) => text);

function joined() {
  const host = pagesClub(princes(FACING));
  host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  host.organise('run-orders');
  return host;
}

test('hostile names stay text on every part of the page', async () => {
  const [player, place, banner] = ['</script><i>Red', '"><img src=x>', `__proto__ ${'W'.repeat(40)}`];
  const host = pagesClub(princes(FACING));
  for (const names of [
    ['Red', player],
    ['East', place],
    ['Red 1', banner],
  ])
    host.use('Rename', ...names, 'OK');
  host.keys.set(player, host.keys.get('Red'));
  host.organise('set-due', { due: '<i>soon</i> // $&' });
  const [own, blue, organiser] = await Promise.all([player, 'Blue', undefined].map((who) => openOwnPage(host, who)));
  await own.says('Orders due: <i>soon</i> // $&');
  await own.tap('Cross', place);
  await own.press('Seal Order');
  await own.says(`${banner} · Move · ${place}`);
  await organiser.press('Run Orders', 'Apply', 'Apply');
  await blue.press('Refresh');
  await blue.says(player);
  for (const each of [own, blue, organiser]) {
    for (const tab of ['Map', 'Standings', 'News', 'Players']) {
      await each.press(tab);
      expect(await each.page.locator('#app :is(i, script, img[src=x])').count()).toBe(0);
    }
  }
  await own.press('Map');
  await own.page.locator('.large img').evaluate((image: HTMLImageElement) => image.decode());
});

test('an order is sealed and a result reported by keyboard alone, and the focus is never dropped', async () => {
  const host = pagesClub(princes(FACING));
  const { page, idle, says } = await openOwnPage(host, 'Red');
  const focused = () =>
    page.evaluate(() =>
      document.activeElement === document.body
        ? ''
        : (document.activeElement.closest('label') ?? document.activeElement).textContent,
    );
  const tabTo = async (text) => {
    for (let presses = 0; !presses || !(await focused()).startsWith(text); presses++) {
      expect(presses, text).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
  };
  const enter = async (...texts) => {
    for (const text of texts) {
      await tabTo(text);
      await page.keyboard.press('Enter');
      await idle();
      expect(await focused(), text).not.toBe('');
    }
  };
  await enter('Red 1', 'East', 'Seal Order', 'Ready');
  expect(sealed(host)).toEqual(['Red 1 · Move · East']);
  host.organise('run-orders');
  await enter('Refresh', 'Report Result');
  for (const [label, score] of [
    ['Attacker VP', '1200'],
    ['Defender VP', '900'],
  ]) {
    await tabTo(label);
    await page.keyboard.type(score);
  }
  await enter('See the Ruling', 'Send Report');
  await says('waits for Blue to confirm its result');
});

test('a sealed order is flagged, changed and withdrawn, and Ready is taken back', async () => {
  const host = pagesClub(princes(FACING));
  const own = await openOwnPage(host, 'Red');
  await own.tap('Cross', 'North');
  await own.press('Seal Order', 'Ready', 'Take Back Ready');
  expect([await own.marked('ordered'), host.view('Red').orders.own.ready]).toEqual([['North'], false]);
  host.put('Territories', 'North', { Terrain: 'Impassable' });
  await own.press('Refresh');
  await own.says('this will fail. North is Impassable.');
  await own.press('Change Red 1 · Move · North');
  await own.tap('South');
  await own.press('Seal Order');
  expect(sealed(host)).toEqual(['Red 1 · Move · South']);
  await own.press('Withdraw Red 1 · Move · South');
  expect(sealed(host)).toEqual([]);
});

test('the cards of a plain board are tapped as territories are', async () => {
  const territories = SQUARES.map(({ name, owner }) => ({ name, owner }));
  const host = pagesClub(inTurnThree('Club Rules', { settings: { turn: 3, reach: 'Anywhere' }, territories }, {}));
  const own = await openOwnPage(host, 'Red');
  await own.press('Challenge a player', 'Challenge Blue');
  await own.tap('East');
  await own.press('Seal Order');
  expect(host.view('Red')).toMatchObject({
    chart: { board: true },
    orders: { own: { sealed: [{ fields: { target: 'East' } }] } },
  });
});

test('the map zooms by button, wheel and pinch, and a drag is no tap', async () => {
  const own = await openOwnPage(pagesClub(princes(FACING)), 'Red');
  const { page } = own;
  await own.press('Map');
  const box = () => page.locator('.large [data-place="Cross"]').boundingBox();
  const whole = await box();
  const [x, y] = [whole.x + whole.width / 2, whole.y + whole.height / 2];
  const touches = await page.context().newCDPSession(page);
  const pinch = async () => {
    const fingers = (gap) => [-1, 1].map((side) => ({ x: x + side * gap, y }));
    await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
    for (const gap of [40, 60])
      await touches.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) });
    await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const wheel = () => page.mouse.move(x, y).then(() => page.mouse.wheel(0, -300));
  for (const zoom of [() => own.press('Zoom in'), pinch, wheel]) {
    await own.press('Whole Map');
    expect((await box()).width).toBeCloseTo(whole.width);
    await zoom();
    await expect.poll(async () => (await box()).width).toBeGreaterThan(1.3 * whole.width);
  }
  const before = await box();
  await page.mouse.down();
  await page.mouse.move(x + 50, y, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await box()).x - before.x).toBeCloseTo(50, 0);
  await own.says('Tap a territory to read about it');
  await own.tap('Cross');
  await own.says('Cross · Red 1');
});

test('an alliance is offered, declined, accepted and ended', async () => {
  const host = pagesClub(princes(FACING));
  const [red, blue] = await Promise.all(['Red', 'Blue'].map((who) => openOwnPage(host, who)));
  await red.press('Players', 'Offer Alliance: Blue', 'Apply');
  await blue.press('Refresh', 'Decline: Red');
  await red.press('Refresh', 'Offer Alliance: Blue', 'Apply');
  await blue.press('Refresh', 'Accept: Red', 'Apply');
  await red.press('Refresh', 'End Alliance: Blue');
  expect(host.view('Blue').players).toContainEqual(expect.objectContaining({ name: 'Red', alliance: 'ally' }));
  await red.press('Apply');
  await red.button('Offer Alliance: Blue').waitFor();
});

test('the organiser copies a reminder, settles, answers for a player, reopens orders and sets the due date', async () => {
  const host = joined();
  const own = await openOwnPage(host);
  await own.press('Copy Reminder');
  await own.says('Copied.');
  await own.press('Settle Result');
  await own.field('Attacker VP').fill('1200');
  await own.field('Defender VP').fill('900');
  await own.press('See the Ruling', 'Settle It', 'SE', 'Answer: SE', 'Players', 'Reopen Orders: Red', /^To Do/);
  await own.field('Or in words').fill('Friday');
  await own.press('Save');
  expect(host.row('Banners', 'Blue 1').Territory).toBe('SE');
  expect(host.view('Red')).toMatchObject({ due: { text: 'Friday' }, orders: { own: { ready: false } } });
});

test('a long list of options can be searched, and a roll has one button', async () => {
  const host = pagesClub(princes(FACING));
  const own = await openOwnPage(host, 'Red');
  const asked = { to: 'Red', options: Array.from({ length: 300 }, (_, i) => `${300 - i}`) };
  const questions = [
    { ...asked, id: 'many', text: 'How many?' },
    { ...asked, id: 'roll', text: 'Roll a d6.', dice: { count: 1, sides: 6 } },
  ];
  const { chart, news, results, ...view } = host.view('Red');
  const waiting = questions.map((question) => ({ name: question.id, title: question.id, questions: [question] }));
  const offers = questions.map(({ id }) => ({
    command: { action: 'answer', question: id },
    about: { kind: 'question', name: id },
  }));
  own.line.carry = () => JSON.stringify({ view: { ...view, waiting, offers }, lately: { chart, news, results } });
  await own.press('Refresh');
  expect(await own.page.getByRole('region').nth(1).getByRole('button').allTextContents()).toEqual(['Roll']);
  await own.field('Find among 300').fill('2');
  await own.press('2', 'Answer: 2', 'Roll');
  expect((await own.calls()).slice(1).map(({ command }) => command)).toEqual([
    { action: 'answer', question: 'many', option: '2' },
    { action: 'answer', question: 'roll' },
  ]);
});

test('a finished campaign shows its winner, and takes no orders', async () => {
  const host = pagesClub(princes(FACING));
  host.put('Campaign', 'Winner', { Value: 'Blue' });
  const own = await openOwnPage(host, 'Red');
  await own.says('Blue won it');
  expect(await own.page.locator('main button').allInnerTexts()).toEqual(['How This Campaign Is Played']);
});

describe('what was typed', () => {
  test('outlives a refusal and a look at the map', async () => {
    const own = await openOwnPage(joined(), 'Red');
    await own.press('Report Result');
    await own.field('Attacker VP').fill('lots');
    await own.press('See the Ruling');
    expect(await own.page.getByRole('alert').innerText()).toContain('lots');
    await own.press('Map', /^To Do/);
    expect(await own.field('Attacker VP').inputValue()).toBe('lots');
  });

  test('outlives a lost reply, and trying again seals it once', async () => {
    const host = pagesClub(numbers());
    const own = await openOwnPage(host, 'Red');
    await own.tap('NW', 'North');
    await own.field('How many').fill('12');
    own.line.carry = (call) => {
      call();
      throw new Error('Lost');
    };
    await own.press('Seal Order');
    expect(await own.field('How many').inputValue()).toBe('12');
    own.line.carry = (call) => call();
    await own.press('Try Again');
    expect(sealed(host)).toEqual(['NW · to North · 12 points']);
  });
});

describe('a page left open', () => {
  async function left(host = pagesClub(princes(FACING))) {
    const own = await openOwnPage(host, 'Red', { fakeClock: true });
    /** Gives the number of calls made meanwhile. */
    const wait = async (minutes) => {
      const before = (await own.calls()).length;
      for (let passed = 0; passed < minutes; passed += 2) {
        await own.page.clock.runFor(120_000);
        await own.idle();
      }
      return (await own.calls()).length - before;
    };
    const show = (state) =>
      own.page.evaluate((value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, state);
    return { ...own, host, wait, show };
  }

  test('refreshes ten times, and again after a touch', async () => {
    const own = await left();
    own.host.organise('set-due', { due: 'Friday' });
    expect(await own.wait(30)).toBe(10);
    await own.says(/may be out of date.*Friday/s);
    await own.press('Standings');
    expect(await own.wait(2)).toBe(1);
  });

  test('is quiet while hidden, and refreshes when it is seen again', async () => {
    const own = await left();
    await own.show('hidden');
    expect(await own.wait(6)).toBe(0);
    await own.show('visible');
    expect(await own.calls()).toEqual([{ ask: 'view' }]);
  });

  test('does not refresh under a half-made order', async () => {
    const own = await left();
    await own.tap('Cross');
    expect(await own.wait(4)).toBe(0);
    await own.press('Start Again');
    expect(await own.wait(2)).toBe(1);
  });

  test('waits as long as it is told to, and stops for good when its link is gone', async () => {
    const own = await left();
    own.line.carry = () => JSON.stringify({ waitS: 300, problems: [{ message: 'Too often.' }] });
    await own.press('Refresh', 'Try Again');
    expect([(await own.calls()).length, await own.wait(4)]).toEqual([1, 0]);
    own.line.carry = (call) => call();
    own.host.setUp({ on: false });
    expect(await own.wait(2)).toBe(1);
    await own.says('This link opens nothing');
    expect([await own.wait(4), await own.page.getByRole('button').count()]).toEqual([0, 0]);
  });
});

describe('what is wanted', () => {
  const headings = (own) => own.page.locator('main h2:not(.minor)').allTextContents();

  test('includes a dispute, which comes first, after a report that crossed another', async () => {
    const host = joined();
    const [red, blue, organiser] = await Promise.all(['Red', 'Blue', undefined].map((who) => openOwnPage(host, who)));
    expect(await headings(red)).toEqual(['Red 1 v Blue 1 at East', 'Your orders', 'Your games', 'Players and Names']);
    for (const own of [red, blue]) {
      await own.press('Report Result');
      await own.field('Attacker VP').fill(own === red ? '1200' : '100');
      await own.field('Defender VP').fill('900');
      await own.press('See the Ruling', 'Send Report');
    }
    await blue.press('Dispute Result', 'Send Dispute');
    await red.press('Refresh');
    await red.says('Please agree 1 disputed result.');
    await organiser.press('Refresh');
    expect((await headings(organiser)).slice(0, 2)).toEqual(['Red 1 v Blue 1 at East', 'Who is holding things up']);
  });

  test('is counted by the card', async () => {
    const host = pagesClub(princes(FACING));
    for (const who of ['Blue', 'Green']) host.act(who, 'offer', { other: 'Red' });
    await (await openOwnPage(host, 'Red')).says(/To Do\s*3/);
  });

  test('is not said to be nothing while a spoilt row hides the orders', async () => {
    const own = await openOwnPage(pagesClub(ordered(numbers(), ['', 'North'])), 'Red');
    await own.says('cannot be shown until the organiser mends');
    expect(await own.page.locator('main').innerText()).not.toContain('Nothing is wanted');
  });
});

test('a score form names the player of each side', async () => {
  const own = await openOwnPage(joined(), 'Blue');
  await own.press('Report Result');
  await own.says(/B1: .* at East.*Attacker VP \(Red\).*Defender VP \(Blue\).*Attacker victory \(Red\)/s);
});

test('a change starts with the opponent and the amount, so that one tap aims it anew', async () => {
  const [challenge, march] = [pagesClub(club()), pagesClub(numbers())];
  challenge.seal('Red', { player: 'Red', order: 'Challenge', opponent: 'Blue' });
  march.seal('Red', { from: 'NW', to: 'North', points: 12 });
  for (const [host, place] of [
    [challenge, 'Cross'],
    [march, 'West'],
  ]) {
    const own = await openOwnPage(host, 'Red');
    await own.press(/^Change /);
    await own.tap(place);
    await own.press('Seal Order');
  }
  expect([challenge, march].flatMap((host) => sealed(host))).toEqual([
    'Challenge · Cross · against Blue',
    'NW · to West · 12 points',
  ]);
});

test('a tap that does nothing says why', async () => {
  const own = await openOwnPage(pagesClub(princes(FACING)), 'Red');
  await own.tap('East');
  await own.says('You have nothing to order there. East');
  await own.tap('Cross', 'NE');
  await own.says('This order cannot go there. NE');
  const challenger = await openOwnPage(pagesClub(club()), 'Red');
  await challenger.tap('Cross');
  await challenger.says('Pick an order below first. Cross');
});

test('good news goes when a form opens, or the page refreshes itself', async () => {
  const own = await openOwnPage(joined(), 'Red', { fakeClock: true });
  const notices = () => own.page.locator('.notice').count();
  await own.press('Refresh');
  await own.page.clock.runFor(120_000);
  await expect.poll(notices).toBe(0);
  await own.press('Refresh');
  expect(await notices()).toBe(1);
  await own.press('Report Result');
  await expect.poll(notices).toBe(0);
});

test('the organiser stays at the turn after running it, and sees a due date that has carried over', async () => {
  const host = pagesClub(princes(FACING));
  host.organise('set-due', { due: 'Friday' });
  host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  const own = await openOwnPage(host);
  await own.press('Run Orders', 'Apply');
  await own.page.evaluate(() => scrollTo(0, 60));
  await own.press('Apply');
  expect(await own.page.evaluate(() => scrollY)).toBe(0);
  await own.press('End Turn', 'Postpone and End Turn', 'Apply');
  await own.says(/Turn 4.*Orders due: Friday/s);
});

test('a player names their own banner', async () => {
  const host = pagesClub(princes(FACING));
  const red = await openOwnPage(host, 'Red');
  await red.idle();
  await red.press('Rename Red 1');
  await red.field('What should Red 1 be called').fill('The Old Guard');
  await red.press('Next', 'Apply');
  await red.says(/Rename The Old Guard/);
});
