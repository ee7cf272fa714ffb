import { expect } from 'vitest';

/** Helpers over `send(who, request)`, which gives a page's reply. */
export function requestsBy(send) {
  /** A request that must go through. */
  const ask = (who, request) => {
    const reply = send(who, request);
    expect(reply.problems?.join(' ')).toBeUndefined();
    return reply;
  };
  const view = (who) => ask(who, { do: 'view' }).view;
  return {
    send,
    ask,
    view,
    /** Adds to a player's sealed orders. */
    seal(who, ...orders) {
      const { turn, orders: own } = view(who);
      const was = own.sealed.map(({ fields }) => fields);
      return send(who, { do: 'seal', turn, was, orders: [...was, ...orders] });
    },
    /** Takes the organiser's page through every preview. */
    organise(action, more = {}) {
      const request = { do: action, turn: view().turn, ...more };
      let reply = ask(undefined, request);
      while (reply.preview) reply = ask(undefined, { ...request, confirmed: reply.preview.fingerprint });
      return reply;
    },
  };
}
