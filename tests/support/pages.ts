import { expect } from 'vitest';
import { club } from './club.js';
import { requestsBy, SPECTATOR } from './page-requests.js';

export const ADDRESS = 'https://script.google.com/macros/s/AKfycb-test-deployment/exec';

/** Gives a spreadsheet's helpers for its pages. `who` is a player's name, or nothing for the organiser. */
export function withPages(host) {
  const setUp = (change = null) => JSON.parse(host.run('serve', 'playerPages', JSON.stringify(change)));
  const keys = new Map();
  const relink = (change) => {
    const { result, problems } = setUp(change);
    expect(problems).toBeUndefined();
    for (const { player, key } of result.links) keys.set(player, key);
    if (result.spectator) keys.set(SPECTATOR, result.spectator.key);
    return result;
  };
  const send = (who, request) => JSON.parse(host.call('pageRequest', keys.get(who), JSON.stringify(request)));
  return Object.assign(host, { keys, setUp, relink, ...requestsBy(send) });
}

/** A campaign with its pages switched on. The clock moves on with each request, so no link is ever too busy. */
export function pagesClub(workbook, options = {}) {
  let now = 0;
  const host = withPages(club(workbook, options));
  const call = host.call;
  host.options.now ??= () => now;
  host.call = (...args) => {
    now += 5_000;
    return call(...args);
  };
  host.relink({ on: true, address: ADDRESS });
  return host;
}
