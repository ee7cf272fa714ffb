import { expect } from 'vitest';

/** Ways of making a request with `run`, which is the pure one or the built one. */
export function requestsTo(run) {
  /** The reply to a request that must go through. */
  function done(workbook, request) {
    const reply = run(workbook, request);
    expect(reply.problems ?? reply.question).toBeUndefined();
    return reply;
  }

  /** The problems of a request that must be refused, as "Sheet!A1: message". */
  function refused(workbook, request) {
    const reply = run(workbook, request);
    expect(reply.status).toBe('refused');
    return reply.problems.map(({ sheet, cell, message }) => `${sheet}!${cell}: ${message}`);
  }

  /** Runs a request to its end, taking the first option of every question unless `choose` says otherwise. */
  function playOut(workbook, request, choose = (question) => question.options[0]) {
    for (const answers = []; ; ) {
      const reply = run(workbook, { ...request, answers });
      if (reply.status !== 'question') return { ...reply, answers };
      answers.push(choose(reply.question));
    }
  }

  return { done, refused, playOut };
}
