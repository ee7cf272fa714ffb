import { parseJson } from '../../tables/kinds.js';
import type { Visitor } from '../../views/spectator.js';
import { keys, ORGANISERS_ID, SPECTATORS_ID, setUpOfScript } from './vault.js';

// Who a key belongs to, and whether they have asked too much. Google allows an account 50,000 uses of properties in a day
// that may begin at any hour, so whatever can be turned away is turned away from the cache, which has no such quota.

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** A link's allowance refills in six hours, which is the longest that the cache can store its count. */
export const REFILL_MS = 21_600_000;

export const RATES = {
  requestsAMinute: 30,
  /** Fewer than the 30 that Google runs at once, so that a crowd leaves room for players. */
  spectatorsAMinute: 20,
  /** Shared equally among the players' links and the organiser's. */
  propertyUsesADay: 45_000,
  /** Apart from those, so that no crowd takes anything from a player. The rest is left for the menu and the gate. */
  spectatorsUsesADay: 3_000,
};

/** The most uses of properties that a request of each kind makes. The gate's record is cached for all links together. */
export const USES = { opening: 2, polling: 1, reading: 1, catchingUp: 2, writing: 4 };
export type Kind = keyof typeof USES;

/** Polling stops this far short, so that a page left open never stops its player from playing. */
const RESERVE = { share: 1 / 3, most: 60 };

export interface Used {
  at: number;
  /** In the minute of `at`. */
  requests: number;
  /** The uses of properties that still counted against the link at that time. */
  uses: number;
}

/** One link's full allowance. In a day it can spend that once, and again for each refill, within its part of the quota. */
export function shareOf(links: number): number {
  return RATES.propertyUsesADay / (1 + DAY_MS / REFILL_MS) / links;
}

/** Counts a request against its link, or gives the seconds to wait if it is one too many. */
export function spend(
  earlier: Used | undefined,
  now: number,
  links: number,
  kind: Kind,
  mostAMinute = RATES.requestsAMinute,
): Used | { waitS: number } {
  const { at, requests, uses } = earlier ?? { at: now, requests: 0, uses: 0 };
  const share = shareOf(links);
  const minute = Math.floor(now / MINUTE_MS);
  const used = {
    at: now,
    requests: 1 + (Math.floor(at / MINUTE_MS) === minute ? requests : 0),
    uses: USES[kind] + Math.max(0, uses - (share * Math.max(0, now - at)) / REFILL_MS),
  };
  const most = kind === 'polling' ? share - Math.min(RESERVE.most, share * RESERVE.share) : share;
  const waitMs = Math.max(
    ((used.uses - most) * REFILL_MS) / share,
    used.requests > mostAMinute ? (minute + 1) * MINUTE_MS - now : 0,
  );
  return waitMs > 0 ? { waitS: Math.ceil(waitMs / 1000) } : used;
}

const KEY_FORM = /^[0-9a-f]{32}$/;
const KNOWN_KEYS = 'known keys';
const KNOWN_FOR_S = 600;

/** Compares in constant time, so that a reply's delay tells nothing about a key. */
function isSameKey(a: string, b: string): boolean {
  return [...a].reduce((differs, character, i) => differs | (character.charCodeAt(0) ^ b.charCodeAt(i)), 0) === 0;
}

function liveKeys(): Map<string, string> {
  return setUpOfScript()?.on ? keys() : new Map();
}

export function forgetKnownKeys(): void {
  CacheService.getUserCache().remove(KNOWN_KEYS);
}

function knownKeys(): { players: string[]; spectators?: string } {
  const cache = CacheService.getUserCache();
  const cached = cache.get(KNOWN_KEYS);
  if (cached !== null) return JSON.parse(cached);
  const live = liveKeys();
  const spectators = live.get(SPECTATORS_ID);
  const known = { players: [...live.values()].filter((key) => key !== spectators), spectators };
  cache.put(KNOWN_KEYS, JSON.stringify(known), KNOWN_FOR_S);
  return known;
}

/** Nothing, for a key that is no one's. */
export function admit(key: unknown, kind: Kind): { actor: Visitor } | { waitS: number } | undefined {
  if (typeof key !== 'string' || !KEY_FORM.test(key)) return undefined;
  const { players, spectators } = knownKeys();
  const isWatching = !!spectators && isSameKey(key, spectators);
  if (!isWatching && !players.some((other) => isSameKey(key, other))) return undefined;
  const cache = CacheService.getUserCache();
  const earlier = parseJson(cache.get(key) ?? '') as Used | undefined;
  // Whatever a spectator sends, it reads the properties once.
  const used = isWatching
    ? spend(earlier, Date.now(), RATES.propertyUsesADay / RATES.spectatorsUsesADay, 'reading', RATES.spectatorsAMinute)
    : spend(earlier, Date.now(), players.length, kind);
  if ('waitS' in used) return used;
  cache.put(key, JSON.stringify(used), REFILL_MS / 1000);
  // The cache may be out of date, so only the properties let anyone in.
  const [id] = [...liveKeys()].find(([, other]) => isSameKey(key, other)) ?? [];
  if (id === SPECTATORS_ID) return { actor: 'spectator' };
  return id === undefined ? undefined : { actor: id === ORGANISERS_ID ? 'organiser' : { page: id } };
}
