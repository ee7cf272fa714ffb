import { readCampaign, type Store } from '../actions/core/store.js';
import { bulletinOf } from './bulletin.js';
import { messagesOf, type Style } from './markdown.js';

/** A turn's news, in parts short enough for a chat. Without `turn`, the latest that has any. */
export function report(store: Store, turn?: number, style?: Style): string[] {
  const { campaign, log } = readCampaign(store);
  return messagesOf(bulletinOf(campaign, log, turn), style);
}
