// What a page may ask. Nothing that it sends is trusted: the key alone says who is asking.

import * as v from 'valibot';
import type { OrderOptions } from '../../campaign/order-options.js';
import { parseJson } from '../../tables/kinds.js';
import { LIMITS } from '../../tables/limits.js';
import { refuseOutright } from '../../tables/problem.js';
import { thousands } from '../../tables/words.js';

export const PAGE_LIMITS = { requestLength: 20_000, orders: 200, noteLength: 300 };

const text = v.pipe(v.string(), v.maxLength(2 * LIMITS.nameLength));
const key = v.pipe(v.string(), v.maxLength(2_000));
const turn = v.pipe(v.number(), v.integer());
const orders = v.pipe(
  v.array(v.record(text, v.union([text, v.number(), v.array(text)]))),
  v.maxLength(PAGE_LIMITS.orders),
);
const scores = v.record(text, v.union([text, v.boolean()]));
const note = v.pipe(v.string(), v.maxLength(PAGE_LIMITS.noteLength));

const REQUEST = v.variant('do', [
  v.object({ do: v.literal('view') }),
  /** What may be ordered in place of one of the player's sealed orders, by its index. */
  v.object({ do: v.literal('options'), without: v.number() }),
  /** All the player's orders for the turn. `was` is what the page last saw, in case they have another open. */
  v.object({ do: v.literal('seal'), turn, orders, was: orders }),
  v.object({ do: v.literal('ready'), turn, ready: v.boolean() }),
  v.object({ do: v.picklist(['ruling', 'report']), battle: text, fields: scores }),
  /** `seen` is the report as the page showed it. */
  v.object({ do: v.picklist(['confirm', 'dispute']), battle: text, seen: key, note: v.optional(note) }),
  v.object({ do: v.literal('finish'), battle: text }),
  /** A roll takes no option. */
  v.object({ do: v.literal('answer'), id: key, option: v.optional(text) }),
  v.object({ do: v.picklist(['offer', 'accept', 'drop-offer', 'end-alliance', 'reopen']), player: text }),
  v.object({ do: v.literal('due'), due: note }),
  /** Without `confirmed`, the fingerprint of a preview, it goes only as far as that preview. */
  v.object({
    do: v.picklist(['run-orders', 'end-turn']),
    turn,
    postpone: v.optional(v.boolean()),
    confirmed: v.optional(text),
  }),
]);

export type PageRequest = v.InferOutput<typeof REQUEST>;
export type RequestTo<D extends PageRequest['do']> = PageRequest & { do: D };

/** These write nothing. */
export function onlyReads(request: PageRequest): boolean {
  return ['view', 'options', 'ruling'].includes(request.do);
}

export function readRequest(json: unknown): PageRequest {
  if (typeof json === 'string' && json.length > PAGE_LIMITS.requestLength)
    refuseOutright(`That is too much to send: the most is ${thousands(PAGE_LIMITS.requestLength)} characters.`);
  const read = v.safeParse(REQUEST, typeof json === 'string' ? parseJson(json) : undefined);
  return read.success
    ? read.output
    : refuseOutright('That request could not be read. Shorten anything long, or reload the page.');
}

/** What came of a request, besides the view that follows it. */
export interface Done {
  told?: string[];
  /** The ruling for scores that have not been reported yet. */
  ruling?: string[];
  options?: OrderOptions;
  /** Send the request again with its fingerprint, to go ahead. */
  preview?: { summary: string[]; fingerprint: string; stale: boolean };
  /** End Turn could go ahead with `postpone`. */
  mayPostpone?: string[];
}
