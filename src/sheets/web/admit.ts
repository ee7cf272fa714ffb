import type { Holder } from '../../actions/visits/visit.js';
import { parseJson } from '../../tables/kinds.js';
import { keys, ORGANISERS_ID, setUpOfScript } from './keep.js';

// Who a key belongs to, and whether they have asked too much. Google allows 50,000 uses of properties a day, so whatever
// can be turned away is turned away from the cache, which has no such quota.

const KEY_FORM = /^[0-9a-f]{32}$/;
const KNOWN_KEYS = 'keys';
const KNOWN_FOR_S = 600;

const MINUTE_MS = 60_000;
/** The cache keeps nothing for longer. */
const SPELL_MS = 21_600_000;

export const RATES = {
  requestsAMinute: 30,
  /** Shared equally among the links. The rest of the day's quota is left for the menu. */
  propertyUsesADay: 40_000,
};

/** The most uses of properties that a request of each kind makes. */
export const USES = { opening: 3, reading: 1, writing: 4 };

interface Used {
  minute: number;
  requests: number;
  spell: number;
  uses: number;
}

/** It takes as long whichever character differs. */
function isSameKey(a: string, b: string): boolean {
  return [...a].reduce((differs, character, i) => differs | (character.charCodeAt(0) ^ b.charCodeAt(i)), 0) === 0;
}

function liveKeys(): Map<string, string> {
  return setUpOfScript()?.on ? keys() : new Map();
}

export function forgetKnownKeys(): void {
  CacheService.getUserCache().remove(KNOWN_KEYS);
}

function knownKeys(): string[] {
  const cache = CacheService.getUserCache();
  const cached = cache.get(KNOWN_KEYS);
  if (cached !== null) return JSON.parse(cached);
  const known = [...liveKeys().values()];
  cache.put(KNOWN_KEYS, JSON.stringify(known), KNOWN_FOR_S);
  return known;
}

/** Counts a request against its link. Gives the seconds to wait, if it is one too many. */
function overUse(key: string, links: number, uses: number): number | undefined {
  const cache = CacheService.getUserCache();
  const now = Date.now();
  const [minute, spell] = [Math.floor(now / MINUTE_MS), Math.floor(now / SPELL_MS)];
  const earlier = parseJson(cache.get(key) ?? '') as Used | undefined;
  const used: Used = {
    minute,
    spell,
    requests: 1 + (earlier?.minute === minute ? earlier.requests : 0),
    uses: uses + (earlier?.spell === spell ? earlier.uses : 0),
  };
  const share = (RATES.propertyUsesADay * SPELL_MS) / (24 * 60 * MINUTE_MS) / links;
  if (used.uses > share) return Math.ceil(((spell + 1) * SPELL_MS - now) / 1000);
  if (used.requests > RATES.requestsAMinute) return Math.ceil(((minute + 1) * MINUTE_MS - now) / 1000);
  cache.put(key, JSON.stringify(used), SPELL_MS / 1000);
  return undefined;
}

/** Nothing, for a key that is no one's. */
export function admit(key: unknown, uses: number): { holder: Holder } | { waitS: number } | undefined {
  if (typeof key !== 'string' || !KEY_FORM.test(key)) return undefined;
  const known = knownKeys();
  if (!known.some((other) => isSameKey(key, other))) return undefined;
  const waitS = overUse(key, known.length, uses);
  if (waitS !== undefined) return { waitS };
  // The cache may be out of date, so only the properties let anyone in.
  const [id] = [...liveKeys()].find(([, other]) => isSameKey(key, other)) ?? [];
  return id === undefined ? undefined : { holder: id === ORGANISERS_ID ? 'organiser' : { id } };
}
