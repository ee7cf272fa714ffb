import { givePageIds } from '../../src/actions/common/page-ids.js';
import { readCampaign } from '../../src/actions/core/store.js';
import { NoSuchLink } from '../../src/actions/play.js';
import { addMissingSettings } from '../../src/campaign/procedure/start.js';
import { activePlayers } from '../../src/campaign/procedure/totals.js';
import { PAGE_SETTINGS } from '../../src/campaign/schema/settings.js';
import { problemsFrom } from '../../src/tables/problem.js';
import { answerRequest, readRequest } from '../../src/views/requests.js';
import { memoryStore } from './memory-store.js';
import { requestsBy, SPECTATOR } from './page-requests.js';

let tokens = 0;

/**
 * A campaign in memory with its pages on, and no keys or limits. `who` is a player's name, or nothing for the organiser.
 * `sealed` is the vault, by page id, which is the name that the player started with.
 */
export function memoryPages(workbook, sealed = new Map(), random = () => 0.42) {
  const vault = {
    read: () => ({ on: true, linked: new Set(names), sealed: new Map(sealed) }),
    write(changed) {
      for (const [id, batches] of changed) sealed.set(id, JSON.parse(JSON.stringify(batches)));
    },
    newToken: () => `batch ${++tokens}`,
  };
  const store = { ...memoryStore(workbook, random), vault };
  const { campaign } = readCampaign(store);
  const names = activePlayers(campaign).map(({ name }) => name);
  const unused = [...names];
  givePageIds(campaign, () => unused.shift());
  addMissingSettings(campaign, Object.values(PAGE_SETTINGS));
  campaign.referee.quietly('On', () => Object.assign(campaign.settings, { playerPages: 'On' }));
  store.open().type(campaign.draft.edits());

  const answer = (who, request) => {
    try {
      const actor = who === undefined ? 'organiser' : who === SPECTATOR ? 'spectator' : { page: who };
      return answerRequest(store, actor, 'Page', readRequest(JSON.parse(JSON.stringify(request))));
    } catch (error) {
      return error instanceof NoSuchLink ? { gone: true } : { problems: problemsFrom(error) };
    }
  };
  const send = (who, request) => JSON.parse(JSON.stringify(answer(who, request)));
  return { store, sealed, names, values: () => store.grids, ...requestsBy(send) };
}
