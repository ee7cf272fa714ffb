import { HISTORY_TABLE } from '../campaign/history.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { historyOf, namedPlayers, totalsOf } from '../campaign/totals.js';
import { keyword } from '../tables/spelling.js';

export function recordHistory(campaign: OpenCampaign): void {
  const { referee, turn } = campaign;
  const history = historyOf(campaign);
  if (!history) {
    const named = (name: string): string[] => campaign.draft.book.tabs.filter((tab) => keyword(tab) === keyword(name));
    const [own] = [HISTORY_TABLE.newTab, HISTORY_TABLE.sheet].flatMap(named);
    if (own) referee.note(`The ${own} sheet is the club's own, so it is left alone, and no totals are added to it.`);
    return;
  }
  for (const player of namedPlayers(campaign).filter((other) => !campaign.players.peek(other, 'retired'))) {
    const { territories = null, value = null, strength = null, banners = null } = totalsOf(campaign, player);
    referee.quietly(`The totals of ${player.name} at the end of turn ${turn}.`, () =>
      history.add({ turn, player, territories, value, strength, banners }),
    );
  }
}
