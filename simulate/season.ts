import { openBattles } from '../src/campaign/battles.js';
import type { OpenCampaign } from '../src/campaign/open-campaign.js';
import { playersOf, sidesOf } from '../src/campaign/procedure/sides.js';
import type { Grids } from '../src/campaign/procedure/start.js';
import { type Chance, pickFrom, shuffled } from '../src/campaign/referee/chance.js';
import type { Question } from '../src/campaign/referee/question.js';
import type { Player } from '../src/campaign/schema/tables.js';
import type { Mind, Strategy } from './players/strategy.js';
import type { Temper } from './players/temper.js';
import { type Survey, survey } from './survey.js';
import { Workbook } from './workbook.js';

// A campaign that passes either is taken to be stuck.
const [MOST_TURNS, MOST_BATTLES_A_TURN] = [30, 500];

export interface Turn {
  before: Survey;
  after: Survey;
  /** A player's name, once for each game that they played. */
  games: string[];
}

/** What happened in one campaign. */
export interface Season {
  /** In the order in which they were given to New Campaign. */
  players: string[];
  turns: Turn[];
  winners: string[];
  /** Why it reached no winner. */
  stuck?: string;
}

/** Gives the players of each game. */
export function playTurn(
  workbook: Workbook,
  strategy: Strategy,
  mindOf: (player: Player) => Mind,
  chance: Chance,
): string[] {
  const answer = (question: Question, campaign: OpenCampaign): string => {
    const player = campaign.players.find(question.player ?? '');
    return (
      (player && strategy.answer?.(campaign, player, question, mindOf(player))) ?? pickFrom(chance, question.options)
    );
  };
  for (const { name } of workbook.campaign.actions.listed.length
    ? shuffled(chance, workbook.campaign.players.rows)
    : []) {
    for (;;) {
      const player = workbook.campaign.players.find(name) as Player;
      const wanted = strategy.action?.(workbook.campaign, player, mindOf(player));
      if (!wanted) break;
      workbook.act({ action: 'take', player: name, ...wanted }, answer);
    }
  }
  const start = workbook.campaign;
  const orders = shuffled(chance, start.players.rows).flatMap((player) =>
    strategy.orders(start, player, mindOf(player)),
  );
  workbook.type(() => {
    for (const order of orders) start.orders.add(order);
  });
  workbook.act({ action: 'run-orders' }, answer);

  const games: string[] = [];
  for (let fought = 0; fought < MOST_BATTLES_A_TURN; fought++) {
    const { campaign } = workbook;
    // A club plays its games in no set order.
    const [battle] = shuffled(chance, openBattles(campaign.battles));
    if (!battle) break;
    const { attacker, defender } = playersOf(campaign, battle);
    const { cells, played } = strategy.score(campaign, battle, chance);
    if (played) games.push(...[...attacker, ...defender].map(({ name }) => name));
    workbook.type(() => Object.assign(battle, cells));
    workbook.act({ action: 'resolve', battle: battle.name }, answer);
  }
  workbook.act({ action: 'end-turn' }, answer);
  return games;
}

/** Plays a new campaign until it has a Winner. Nothing is cancelled or postponed, so any refusal leaves it stuck. */
export function playSeason(
  sheets: Grids,
  strategy: Strategy,
  tempers: ReadonlyMap<string, Temper>,
  chance: Chance,
): Season {
  const workbook = new Workbook(sheets, chance);
  const mindOf = ({ name }: Player): Mind => ({ temper: tempers.get(name) as Temper, chance });
  const season: Season = { players: [...tempers.keys()], turns: [], winners: [] };
  try {
    for (let before = survey(workbook.campaign); !workbook.campaign.settings.winner; ) {
      if (season.turns.length === MOST_TURNS) throw new Error('There is still no winner.');
      const games = playTurn(workbook, strategy, mindOf, chance);
      const after = survey(workbook.campaign);
      season.turns.push({ before, after, games });
      before = after;
    }
  } catch (error) {
    return { ...season, stuck: `Turn ${season.turns.length + 1}: ${error instanceof Error ? error.message : error}` };
  }
  const winners = sidesOf(workbook.campaign).filter(({ rank }) => rank === 1);
  return { ...season, winners: winners.flatMap(({ players }) => players.map(({ name }) => name)) };
}
