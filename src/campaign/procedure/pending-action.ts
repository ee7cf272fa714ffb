import { isObject, type Mention, type Phrase, wordsOf } from '../../tables/phrase.js';
import { battleName, isOpen } from '../battles.js';
import type { OpenCampaign } from '../open-campaign.js';
import { type Answer, type PendingAction, sameKey } from '../referee/question.js';
import type { Battle } from '../schema/tables.js';

export function pendingOf(
  { battles, turn }: OpenCampaign,
  action: { name: string; title: string },
  battle?: Battle,
  variants: readonly string[] = [],
): PendingAction {
  if (!battle) return { key: [action.name, String(turn)], title: `${action.title}, turn ${turn}` };
  // With its turn, since a club that clears old battles away gets their names again.
  const name = battleName(battles, battle);
  return {
    key: [action.name, String(battles.peek(battle, 'turn') ?? turn), { [battles.spec.sheet]: name }, ...variants],
    title: `${action.title}: ${name}`,
  };
}

/** For an action that is about rows other than a battle: one of each sheet, at most. */
export function pendingAbout(
  { turn }: OpenCampaign,
  action: { name: string; title: string },
  rows: Mention,
): PendingAction {
  return { key: [action.name, String(turn), rows], title: `${action.title}: ${Object.values(rows).join(', ')}` };
}

const isOfBattle = (mention: Phrase[number] | undefined): mention is Mention =>
  isObject(mention) && 'Battles' in mention;

export const RESOLVING = { name: 'resolve', title: 'Resolve Battle' } as const;

/** The battle that a pending action is about, while it is open; or for a correction, once it is resolved. */
export function battleOf({ battles }: OpenCampaign, [action, , mention]: Phrase): Battle | undefined {
  const fits = (battle: Battle): boolean =>
    action === 'correct' ? battles.peek(battle, 'status') === 'Resolved' : isOpen(battles, battle);
  return isOfBattle(mention) ? battles.names.all(wordsOf([mention])).find(fits) : undefined;
}

/** Whether its battle is still open, or its turn still going on. */
export function isLive(campaign: OpenCampaign, key: Phrase): boolean {
  const [action, turn, mention] = key;
  if (!isOfBattle(mention)) return turn === String(campaign.turn);
  const battle = battleOf(campaign, key);
  if (typeof action !== 'string' || !battle) return false;
  return sameAction(key, pendingOf(campaign, { name: action, title: '' }, battle).key);
}

/** The flag that makes it another way to take its action, as `fromToday` does a correction. */
export function variantIn([, , , flag]: Phrase): string | undefined {
  return typeof flag === 'string' ? flag : undefined;
}

/** Whether two keys are of one action, whichever way each takes it. */
export function sameAction(a: Phrase, b: Phrase): boolean {
  return samePhrase(a.slice(0, 3), b.slice(0, 3));
}

/** A phone can take these up in the battle's own row. */
export function isTakenInRow([action]: Phrase): boolean {
  return action === 'resolve' || action === 'correct';
}

export function samePhrase(a: Phrase | null | undefined, b: Phrase | null | undefined): boolean {
  return !!a && !!b && sameKey(JSON.stringify(a), JSON.stringify(b));
}

const [WORDED, PREVIEW] = ['as worded', 'apply'];

/** The key of a question from format 1, which had only its wording. */
export function wordedKey(wording: string): Phrase {
  return [WORDED, wording];
}

/** What a stored key says of the question that an answer is for. */
export function questionKnownBy(key: Phrase): Pick<Answer, 'key' | 'question'> {
  return key[0] === WORDED ? { question: wordsOf(key.slice(1)) } : { key: JSON.stringify(key) };
}

/** What a row is asking when it shows a preview. */
export function previewKey(fingerprint: string): Phrase {
  return [PREVIEW, fingerprint];
}

export function fingerprintIn(key: Phrase | null | undefined): string | undefined {
  return key?.[0] === PREVIEW ? wordsOf(key.slice(1, 2)) : undefined;
}
