// A turn's news, report and map. Past ones are read from their records, and no rule is run.

import { readCampaign, type Store } from '../actions/core/store.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Leg } from '../campaign/referee/referee.js';
import { COMMON_SETTINGS } from '../campaign/schema/settings.js';
import type { NewsKind, TurnEvent } from '../history/log/entry.js';
import type { LogReader } from '../history/log/reader.js';
import { asOfToday } from '../history/record/events.js';
import { currentEvents, gamesLeftOwed, type PastTurn, readTurn } from '../history/record/turns.js';
import { unique } from '../tables/collections.js';
import { attempt, Refusal, refuseOutright } from '../tables/problem.js';
import { type Chart, chartOf } from './chart.js';
import { latestTurn } from './race.js';
import { campaignName, namedTurn } from './scene.js';

export interface News {
  heading: string;
  lines: string[];
  /** What to say if there are none. Without it, the heading is left out. */
  none?: string;
}

const HEADINGS: [NewsKind, heading: string, none?: string][] = [
  ['game', 'Battles', 'None has been fought.'],
  ['land', 'Land', 'None has changed hands.'],
  ['banners', 'Banners raised and lost'],
  ['players', 'Players and alliances'],
  ['house', 'Actions and house rules'],
  ['correction', 'Corrections'],
  ['ruling', 'Rulings'],
  ['edit', 'Changed by hand'],
  ['dice', 'Dice'],
];

export function linesOf(events: readonly TurnEvent[], kind: NewsKind): string[] {
  return events.flatMap((event) => (event.kind === kind && 'text' in event ? [event.text] : []));
}

export function newsOf(events: readonly TurnEvent[]): News[] {
  const gaps = unique(events.flatMap((event) => (event.kind === 'gap' ? [event.why] : [])));
  const isWhole = !events.some((event) => event.kind === 'gap' && !event.isLater);
  const isMeddled = events.some(({ kind }) => ['correction', 'ruling', 'edit'].includes(kind));
  return [
    ...HEADINGS.map(([kind, heading, none]) => ({
      heading,
      lines: linesOf(events, kind),
      none: none && (isWhole ? (kind === 'land' && isMeddled ? 'None has been taken.' : none) : 'Not known.'),
    })),
    { heading: 'Gaps in the record', lines: gaps },
  ];
}

export function legsOf(events: readonly TurnEvent[]): Leg[] {
  return events.flatMap((event) => (event.kind === 'leg' ? [event.leg] : []));
}

/** The turn that is being played, or one that is on record. Undefined for one that is not known. */
export function turnOf(campaign: OpenCampaign, log: () => LogReader, turn: number): PastTurn | undefined {
  if (!Number.isInteger(turn) || turn < 0 || turn > campaign.turn) {
    const message = `It is only turn ${campaign.turn}. Ask for that turn or an earlier one.`;
    throw new Refusal([campaign.settingsSheet.problem(COMMON_SETTINGS.turn, message)]);
  }
  const current = currentEvents(campaign, log);
  if (turn < campaign.turn) return readTurn(campaign, turn, current);
  const owed = attempt(() => gamesLeftOwed(campaign)) ?? [];
  return { events: [...asOfToday(campaign, turn, current), ...owed], closing: campaign, next: campaign };
}

/** The map as it stands, or as an earlier turn ended, with that turn's moves. Turn 0 is the start. */
export function chart(store: Store, wanted?: number): Chart & { latest: number } {
  const { campaign, log } = readCampaign(store);
  const latest = latestTurn(campaign);
  const isToday = (wanted ?? campaign.turn) === campaign.turn;
  const turn = isToday ? latest : (wanted as number);
  const { events = [], closing } = turnOf(campaign, log, turn) ?? {};
  const shown = isToday ? campaign : closing;
  if (!shown)
    refuseOutright(`The map of turn ${turn} is not known, because it is not on record. Ask for a later turn.`);
  return {
    ...chartOf(shown, legsOf(events)),
    title: campaignName(campaign),
    turn,
    namedTurn: namedTurn(campaign, turn),
    latest,
  };
}
