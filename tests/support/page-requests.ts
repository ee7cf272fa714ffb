import { expect } from 'vitest';
import { describeProblem, Refusal } from '../../src/tables/problem.js';
import { answerRequest } from '../../src/views/requests.js';

/** The arguments that tell one offer of an action from another. */
const SUBJECTS = ['battle', 'resolved', 'other', 'player', 'question', 'order'];

/** Stands for the spectators where a helper takes a player's name. */
export const SPECTATOR = '(a spectator)';

let requests = 0;

export function offerIn({ offers }, action, args = {}) {
  const fits = ({ command }) => SUBJECTS.every((key) => !(key in command) || command[key] === args[key]);
  return offers.find((offer) => offer.command.action === action && fits(offer));
}

/** What a page that shows `view` would send for an action. It has no `seen` if the view does not offer it. */
export function submission(view, action, args = {}) {
  const command = { ...offerIn(view, action, args)?.command, ...args, action };
  return { ask: 'submit', id: `request-${++requests}`, command };
}

/** A reply with its problems as sentences, its step's story as `told`, and what has happened lately in its view. */
export function flattened({ view, lately, ...reply }) {
  const problems = [...(reply.step?.problems ?? []), ...(reply.problems ?? [])].map(describeProblem);
  return {
    ...reply,
    ...(view && { view: { ...view, ...lately, questions: view.waiting.flatMap(({ questions }) => questions) } }),
    problems: problems.length ? problems : undefined,
    told: reply.step?.summary,
  };
}

/** Helpers over `post(who, request)`, which gives a page's reply. `who` is undefined for the organiser. */
export function requestsBy(post) {
  const send = (who, request) => flattened(post(who, request));
  const must = (reply) => {
    expect(reply.problems?.join(' ')).toBeUndefined();
    return reply;
  };
  const view = (who) => must(send(who, { ask: 'view' })).view;
  /** Takes an action from a page that shows `seen`, agreeing to each preview. */
  const tryAction = (who, action, args = {}, seen = view(who)) => {
    let reply = send(who, submission(seen, action, args));
    while (reply.step?.status === 'preview') {
      const { command, fingerprint: confirmed } = reply.step;
      reply = send(who, { ask: 'submit', id: `request-${++requests}`, command, confirmed });
    }
    return reply;
  };
  /** The same, for one that must go through. */
  const act = (...args) => must(tryAction(...args));
  return {
    send,
    view,
    tryAction,
    act,
    /** A request that must go through. */
    ask: (who, request) => must(send(who, request)),
    /** What a page that is up to date would send. */
    requestOf: (who, action, args) => submission(view(who), action, args),
    /** Adds to a player's sealed orders. */
    seal(who, ...orders) {
      const seen = view(who);
      const was = seen.orders?.own?.sealed.map(({ fields }) => fields) ?? [];
      return tryAction(who, 'seal', { orders: [...was, ...orders] }, seen);
    },
    /** Answers the first question on the page of `asked`. */
    answer(who, option, asked = who) {
      const seen = view(asked);
      return tryAction(who, 'answer', { question: seen.questions[0].id, option }, seen);
    },
    organise: (action, args) => act(undefined, action, args),
  };
}

/** The view that the panel or a page is sent. */
export function view(store, actor) {
  const reply = answerRequest(store, actor, 'Panel', { ask: 'view' });
  if (reply.problems) throw new Refusal(reply.problems);
  return reply.view;
}
