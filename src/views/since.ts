// Since you were last here: a player's own games, losses, gains and alliances.

import type { Context } from '../actions/core/action.js';
import type { Visit } from '../actions/core/vault.js';
import type { Deed } from '../campaign/referee/referee.js';
import { digest, type Told, type TurnEvent } from '../history/log/entry.js';
import { currentEvents, readTurn } from '../history/record/turns.js';
import { once, unique } from '../tables/collections.js';
import { attempt } from '../tables/problem.js';
import { deedLines, factsOf, gameLine, playersIn, rulingLine } from './news-lines.js';
import { turnOf } from './past-turns.js';

export interface Missed {
  turn: number;
  lines: string[];
}

const NEVER: Visit = { turn: 1, told: [] };
/** The visits of 200 players must fit in the room that sealed orders leave in the properties. */
const MOST_REMEMBERED = 40;

const markOf = (line: string): string => digest(line).slice(-6);

function ownLines({ campaign, player }: Context, events: readonly TurnEvent[], turn: number): string[] {
  const names = player ? [player.name, attempt(() => campaign.holderFor(player).name)] : [];
  const isOwn = ({ who, whom }: Deed): boolean => [who, whom].some((name) => name && names.includes(name));
  const concerns = ({ game, deeds = [] }: Told): boolean =>
    deeds.some(isOwn) || (!!game && playersIn(game).some((name) => names.includes(name)));
  const { games, deeds, rulings } = factsOf(events);
  return unique([
    ...games.filter(concerns).map((game) => gameLine(game, turn)),
    // They know what actions they took.
    ...deedLines(deeds.filter((deed) => deed.did !== 'act' && isOwn(deed))),
    ...rulings.filter(concerns).map((ruling) => rulingLine(ruling, games)),
  ]);
}

const pageOf = ({ campaign, player }: Context): string | undefined =>
  player && campaign.players.peek(player, 'pageId')?.id;

/** Their last visit, unless there is surely nothing new. It reads no past turn and writes nothing, so any opening can afford it. */
export function visitToCatchUp(context: Context, events: readonly TurnEvent[]): Visit | undefined {
  const [{ campaign, vault }, page] = [context, pageOf(context)];
  if (!page || !vault?.visits) return undefined;
  const visit = vault.visits.read(page) ?? NEVER;
  const isNew = (line: string): boolean => !visit.told.includes(markOf(line));
  return visit.turn !== campaign.turn || ownLines(context, events, visit.turn).some(isNew) ? visit : undefined;
}

/** What a player has missed since `visit`, latest turn first. Their next visit starts from here. */
export function catchUp(context: Context, visit: Visit): Missed[] {
  const [{ campaign, log, vault }, page] = [context, pageOf(context)];
  const current = once(() => currentEvents(campaign, log));
  const now = ownLines(context, turnOf(campaign, log, campaign.turn)?.events ?? [], campaign.turn);
  const missed: Missed[] = [];
  // Undo may have gone back to before the visit.
  for (let turn = campaign.turn; turn >= Math.max(1, visit.turn); turn--) {
    const all = turn < campaign.turn ? ownLines(context, readTurn(campaign, turn, current())?.events ?? [], turn) : now;
    const lines = all.filter((line) => turn > visit.turn || !visit.told.includes(markOf(line)));
    if (lines.length) missed.push({ turn, lines });
  }
  if (page) vault?.visits?.write(page, { turn: campaign.turn, told: now.slice(-MOST_REMEMBERED).map(markOf) });
  return missed;
}
