// What a page shows besides the view: the map, and the news.

import type { Context } from '../actions/core/action.js';
import { FOUGHT_BY } from '../campaign/battle-records.js';
import { renamingsIn } from '../campaign/procedure/mentions.js';
import type { Leg } from '../campaign/referee/referee.js';
import { isCorrection, type TurnEvent } from '../history/log/entry.js';
import { attempt } from '../tables/problem.js';
import { type Chart, chartOf } from './chart.js';
import { legsOf, linesOf, type News, newsOf, turnOf } from './past-turns.js';
import { namedTurn } from './scene.js';

export interface TurnNews {
  turn: number;
  namedTurn?: string;
  /** Missing if the turn is not on record. */
  sections?: News[];
}

export interface Lately {
  chart: Chart;
  /** Of the turn that is being played. Earlier ones are fetched when they are asked for, which saves a trip. */
  news: TurnNews;
  /** What came of the player's own games this turn, since someone else may have had the last word. */
  results: string[];
}

/** A club may not share the sheet, and a page is then the only place to read the others' orders. */
function sectionsOf(events: readonly TurnEvent[]): News[] {
  return [...newsOf(events), { heading: 'Orders', lines: linesOf(events, 'orders') }].filter(
    ({ lines }) => lines.length,
  );
}

export function newsOfTurn({ campaign, log }: Context, turn: number): TurnNews {
  const events = turn ? turnOf(campaign, log, turn)?.events : undefined;
  return { turn, namedTurn: namedTurn(campaign, turn), sections: events && sectionsOf(events) };
}

/** Last turn's moves, for a turn that has none yet. The Log's tail has them, unless something has changed the past since. */
function lastMoves({ campaign, log }: Context): Leg[] {
  const legs: Leg[] = [];
  for (const { turn, read } of log().standing(true)) {
    if (turn < campaign.turn - 1) break;
    const entry = read();
    if (isCorrection(entry) || renamingsIn(campaign, entry).length)
      return legsOf(turnOf(campaign, log, campaign.turn - 1)?.events ?? []);
    legs.unshift(...(entry.recording?.moves ?? []));
  }
  return legs;
}

export function lately(context: Context): Lately {
  const { campaign, log, player } = context;
  const { battles, turn } = campaign;
  const events = turnOf(campaign, log, turn)?.events ?? [];
  const isOwn = (name: string): boolean => {
    const battle = battles.find(name);
    return !!battle && !!player && Object.values(FOUGHT_BY).some((key) => battles.peek(battle, key)?.includes(player));
  };
  const legs = legsOf(events);
  return {
    chart: chartOf(campaign, legs.length ? legs : (attempt(() => lastMoves(context)) ?? [])),
    news: { turn, namedTurn: namedTurn(campaign, turn), sections: sectionsOf(events) },
    results: linesOf(
      events.filter((event) => event.kind === 'game' && isOwn(event.battle ?? '')),
      'game',
    ),
  };
}
