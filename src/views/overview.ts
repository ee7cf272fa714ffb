import { AnswerSheet, type Waiting } from '../actions/answers/answer-sheet.js';
import { gameOwed } from '../actions/end-turn.js';
import { namedOpenBattles } from '../actions/pick-battle.js';
import { fightsIn } from '../actions/requests/actor.js';
import { isScore } from '../campaign/battle-records.js';
import { battleTitle } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { describeOrder, doneThisTurn, waitingOrders } from '../campaign/orders.js';
import type { Battle, Player } from '../campaign/tables.js';
import { isBlank, textOf } from '../tables/cell.js';
import { isTicked } from '../tables/kinds.js';
import { attempt } from '../tables/problem.js';
import type { Key } from '../tables/table.js';
import { count } from '../tables/words.js';
import { campaignName } from './scene.js';

export interface FormField {
  key: string;
  label: string;
  help: string;
  type: 'text' | 'number' | 'tick' | 'choice';
  options: readonly string[];
  /** It says who fights where, so a battle that is open has it already. */
  setUp: boolean;
}

export interface Spot {
  sheet: string;
  cell: string;
}

/** What the campaign is waiting for, and what the panel's forms need. */
export interface Overview {
  title: string;
  ruleset: string;
  turn: number;
  waitingFor: string;
  next: 'run-orders' | 'resolve' | 'end-turn' | 'give-order';
  battles: (Spot & {
    name: string;
    title: string;
    owed: string;
    briefing: string;
    values: Record<string, string | boolean>;
  })[];
  orders: (Spot & { text: string })[];
  questions: Waiting[];
  fields: FormField[];
}

function battleFields({ battles, draft }: OpenCampaign): FormField[] {
  return Object.entries(battles.spec.columns)
    .filter(([, { keeper }]) => !keeper)
    .map(([key, { header, help, kind }]) => {
      const { input } = kind;
      const names = (tableKey = ''): string[] =>
        draft
          .table(tableKey)
          .rows.map((row) => draft.table(tableKey).label(row))
          .filter(Boolean);
      const options =
        input.type === 'option' ? input.options : input.type === 'name' ? (input.words ?? names(input.tables[0])) : [];
      const type =
        input.type === 'option' || input.type === 'name'
          ? 'choice'
          : input.type === 'names' || input.type === 'data'
            ? 'text'
            : input.type;
      return { key, label: header, help, type, options, setUp: !isScore(battles, key) };
    });
}

function questionsFor({ draft, ruleset }: OpenCampaign, player: Player | undefined): Overview['questions'] {
  const waiting = attempt(() => new AnswerSheet(draft.book, [ruleset]).waiting()) ?? [];
  return waiting.filter((question) => !player || question.player === player.name);
}

/** A player is shown only their own battles, orders and questions. */
export function overviewOf(campaign: OpenCampaign, player?: Player): Overview {
  const { battles, orders, turn } = campaign;
  const fields = battleFields(campaign);
  const waiting = waitingOrders(orders, turn).filter(
    (order) => !player || attempt(() => campaign.ruleset.commander(campaign, order)) === player,
  );
  const theirs = namedOpenBattles(campaign).filter(({ battle }) => !player || fightsIn(campaign, player, battle));
  const open = theirs.map(({ name, battle }) => {
    const values = fields.map(({ key, type }) => {
      const cell = battles.cell(battle, key as Key<Battle>);
      return [key, type === 'tick' ? isTicked(cell) : isBlank(cell) ? '' : textOf(cell)];
    });
    const { sheet, cell } = battles.problem(battle, 'name', '');
    return {
      sheet,
      cell,
      name,
      title: battleTitle(battles, battle),
      owed: gameOwed(campaign, battle, battles.label(battle) || 'the game'),
      briefing: battles.peek(battle, 'result') ?? '',
      values: Object.fromEntries(values),
    };
  });

  const played =
    doneThisTurn(orders, turn).length || battles.rows.some((battle) => battles.peek(battle, 'turn') === turn);
  const [next, waitingFor]: [Overview['next'], string] = waiting.length
    ? ['run-orders', `${count(waiting.length, 'order is', 'orders are')} waiting. Run them once everyone's are in.`]
    : open.length
      ? ['resolve', `Waiting for the result of ${count(open.length, 'battle')}.`]
      : played
        ? ['end-turn', 'Nothing is owed. The turn can end.']
        : ['give-order', 'Waiting for this turn’s orders.'];
  return {
    title: campaignName(campaign),
    ruleset: campaign.ruleset.name,
    turn,
    next,
    waitingFor,
    fields,
    battles: open,
    questions: questionsFor(campaign, player),
    orders: waiting.map((order) => {
      const { sheet, cell } = orders.problem(order, 'name', '');
      return { sheet, cell, text: describeOrder(orders, order) };
    }),
  };
}
