import { readCampaign, type Store } from '../actions/core/store.js';
import { scoreCounter } from '../campaign/counters.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Tally } from '../campaign/procedure/games.js';
import { sidesOf } from '../campaign/procedure/sides.js';
import type { Totals } from '../campaign/procedure/totals.js';
import type { Player } from '../campaign/schema/tables.js';
import { turnWithName } from '../campaign/turns.js';
import type { LogReader } from '../history/log/reader.js';
import { NOT_IN_LOG } from '../history/record/events.js';
import { gamesLeftOwed } from '../history/record/turns.js';
import { attempt } from '../tables/problem.js';
import { amountOf, count, list, shorten } from '../tables/words.js';
import { bullet, inParts, plain } from './markdown.js';
import { linesOf, newsOf, turnOf } from './past-turns.js';
import { outlookOf, scoredBy, sideNamed, winnersOf } from './race.js';
import { campaignName } from './scene.js';
import { countersOf, heldText, type Standing, standingsOf } from './standings.js';
import { storyOf } from './story.js';

function ordinal(rank: number): string {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(!teen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

function figuresOf({ territories = 0, value, strength, banners, told }: Totals): string {
  const figures = [
    count(territories, 'territory', 'territories'),
    value !== undefined && value !== territories && `value ${value}`,
    strength !== undefined && `strength ${strength}`,
    banners !== undefined && count(banners, 'banner'),
    told,
  ];
  return figures.filter(Boolean).join(', ');
}

function playerLine(standing: Standing): string {
  const { player, army, counters, won, drawn, lost, out } = standing;
  const own = counters.filter(({ heldBy }) => heldBy === 'Player').map((held) => plain(heldText(held)));
  const figures = [...own, figuresOf(standing)].join(', ');
  return `**${plain(player)}**${army ? ` (${plain(shorten(army, 100))})` : ''}: ${figures}; won ${won}, drew ${drawn}, lost ${lost}${out ? '; out' : ''}`;
}

/** By side. Markdown renumbers a numbered list, which would hide a tie, so these are bullets with the ranks in words. */
function standingLines(campaign: OpenCampaign, tallies?: Map<string, Tally>): string[] {
  const [sides, standings] = [sidesOf(campaign), standingsOf(campaign, new Map(), tallies)];
  const scored = scoreCounter(campaign);
  const nonPlayers = standings.filter(({ rank }) => !rank).map((standing) => `- Non-player ${playerLine(standing)}`);
  const ranked = sides.flatMap((side) => {
    const tied = sides.some((other) => other !== side && other.rank === side.rank);
    const place = `- ${tied ? 'Joint ' : ''}${ordinal(side.rank)}`;
    const members = standings.filter(({ player }) => side.players.some(({ name }) => name === player)).map(playerLine);
    if (!side.isTeam) return members.map((line) => `${place} ${line}`);
    const shared = countersOf(campaign, side.players[0] as Player).filter(({ heldBy }) => heldBy === 'Team');
    const counters = [...(scored?.heldBy === 'Player' ? [{ ...scored, amount: side.score }] : []), ...shared];
    return [
      `${place} **${plain(shorten(side.name, 200))}**: ${[...counters.map(heldText).map(plain), figuresOf(side)].join(', ')}`,
      ...members.map((line) => `  - ${line}`),
    ];
  });
  return [...ranked, ...nonPlayers];
}

function winnerLines(campaign: OpenCampaign, winners: readonly string[]): string[] {
  const [sides, counter] = [sidesOf(campaign), scoredBy(campaign)];
  return winners.flatMap((name) => {
    const side = sideNamed(sides, name);
    const who = side?.isTeam ? `${name} (${list(side.players)})` : name;
    const score = side && counter ? `${amountOf(side.score, counter)}, and ` : '';
    const land =
      side && `, with ${score}a Value of ${side.value} in ${count(side.territories, 'territory', 'territories')}`;
    return bullet(`${who} ${winners.length > 1 ? 'shares the win' : 'wins the campaign'}${land ?? ''}.`);
  });
}

function section(heading: string, [first, ...rest]: string[]): string[] {
  return first ? [`\n## ${heading}\n${first}`, ...rest] : [];
}

function bullets(sentences: string[], none?: string): string[] {
  return sentences.length || !none ? sentences.flatMap(bullet) : [none];
}

/** Just after End Turn, and once the campaign is won, the report is of the turn that ended. */
function turnToReport(campaign: OpenCampaign, log: LogReader): number {
  const [latest] = log.standing();
  const ended = latest?.turn === campaign.turn - 1 || !!attempt(() => campaign.settings.winner);
  return ended ? campaign.turn - 1 : campaign.turn;
}

/** A turn's news in Markdown, in parts short enough for a chat. Without `wanted`, the latest turn that has any. */
export function report(store: Store, wanted?: number): string[] {
  const { campaign, log } = readCampaign(store);
  const turn = wanted ?? turnToReport(campaign, log());
  const title = `# ${plain(shorten(campaignName(campaign), 200))}: turn ${plain(shorten(turnWithName(campaign, turn), 200))}`;
  const past = turnOf(campaign, log, turn);
  const { events = [NOT_IN_LOG], closing, next, tallies } = past ?? {};
  const news = newsOf(events).flatMap(({ heading, lines, none }) => section(heading, bullets(lines, none)));
  const owed = linesOf(events, 'owed');
  const winners = winnersOf(campaign);
  // Turn moves on when a campaign ends, so the last turn is the one before.
  if (winners.length && turn >= campaign.turn - 1) {
    const start = turnOf(campaign, log, 0)?.closing;
    return inParts([
      title,
      ...section(winners.length > 1 ? 'The winners' : 'The winner', winnerLines(campaign, winners)),
      ...(turn < campaign.turn ||
      events.some((event) => 'text' in event && !['owed', 'orders', 'correction'].includes(event.kind))
        ? news
        : section('Corrections', bullets(linesOf(events, 'correction')))),
      ...section('Final standings', standingLines(campaign)),
      ...section('The campaign in figures', bullets(storyOf(campaign, start))),
      ...section('Games owed', bullets(linesOf(attempt(() => gamesLeftOwed(campaign)) ?? [], 'owed'))),
    ]);
  }
  if (!past || !turn)
    return [
      `${title}\n\nWhat happened in turn ${turn} is not known: it is from before the Log began, or its record is gone.`,
    ];
  // The due date is today's, so it is no part of a past turn that is asked for by its number.
  const due = (wanted === undefined || turn === campaign.turn) && attempt(() => campaign.settings.ordersDue);
  const isKnown = closing && (tallies || turn === campaign.turn);
  const outlook = next && outlookOf(next);
  return inParts([
    title,
    ...news,
    ...section('Standings', isKnown ? standingLines(closing, tallies) : ['Not known: they are not on record.']),
    ...(outlook ? [`\n${plain(shorten(outlook, 900))}`] : []),
    ...section('Games owed', bullets(owed, isKnown ? 'None.' : 'Not known.')),
    ...section('Orders due', bullets(due ? [due] : [])),
  ]);
}
