// The dropdowns that have the club's own words in them.

import { counterNames } from '../campaign/counters.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { WHO } from '../campaign/schema/house-tables.js';
import { unique } from '../tables/collections.js';
import { attempt } from '../tables/problem.js';
import { getsAt } from './rule.js';
import { Vocabulary } from './vocabulary.js';

function orderWords({ orders, actions }: OpenCampaign): string[] | undefined {
  const input = orders.spec.columns.order?.kind.input;
  if (input?.type !== 'name' || !input.tables.includes('actions')) return undefined;
  const ordered = actions.listed.filter((row) => actions.peek(row, 'given') === 'With orders');
  return [...(input.words ?? []), ...ordered.map((row) => actions.label(row))];
}

const OFFERS: Record<string, Record<string, (campaign: OpenCampaign) => string[] | undefined>> = {
  rules: {
    when: (campaign) => new Vocabulary(campaign).events(),
    who: ({ factions, players }) => [
      ...WHO,
      ...factions.all().map(({ name }) => name),
      ...players.rows.map((row) => players.label(row)),
    ],
    gets: (campaign) => [...counterNames(campaign), ...getsAt(new Vocabulary(campaign), 'End of turn')],
  },
  orders: { order: orderWords },
  territories: {
    owner: ({ settings, factions }) =>
      settings.landIsHeldBy === 'Teams' ? factions.all().map(({ name }) => name) : undefined,
  },
};

/** By column key. A list that a bad cell spoils is left out, and its column keeps its usual dropdown. */
export function wordsOffered(campaign: OpenCampaign, tableKey: string): Map<string, string[]> {
  return new Map(
    Object.entries(OFFERS[tableKey] ?? {}).flatMap(([key, offer]): [string, string[]][] => {
      const words = attempt(() => offer(campaign));
      return words ? [[key, unique(words.filter(Boolean))]] : [];
    }),
  );
}
