// The club's own actions, as a player sees them.

import { rowNamed } from '../actions/common/new-name.js';
import type { Context } from '../actions/core/action.js';
import { unfinished } from '../actions/take.js';
import { needed } from '../campaign/referee/question.js';
import type { Player } from '../campaign/schema/tables.js';
import { ClubAction } from '../house-rules/actions.js';
import { Board } from '../house-rules/board.js';
import { rulesOf } from '../house-rules/events.js';
import { isChancy, type Rule } from '../house-rules/rule.js';
import { placeTestText } from '../house-rules/sentences.js';
import { once } from '../tables/collections.js';
import { attempt } from '../tables/problem.js';
import { list } from '../tables/words.js';

export interface ActionView {
  name: string;
  /** Its price and its effects, in short phrases. */
  does: string[];
  /** Such as "own land that is not Fort". Missing if it has no target. */
  target?: string;
  limit?: string;
  isOrdered: boolean;
  /** Dice or a lot may decide what it gives. */
  isChancy?: boolean;
  /** Why the player cannot take it now. */
  objection?: string;
}

function giftText({ gift, who }: Rule): string {
  if (gift.effect === 'No owner') return 'Leaves the land unclaimed';
  if ('options' in gift) {
    const lead = { Note: '', 'Add tag': 'Adds ', 'Remove tag': 'Removes ' }[gift.effect];
    return lead + list(gift.options, 'or');
  }
  const isLoss = gift.amount.times < 0;
  const verb = who.includes('Owner') ? `The owner ${isLoss ? 'loses' : 'gets'}` : isLoss ? 'Costs' : 'Gives';
  return `${verb} ${gift.amount.text.replace(/^[-−+]\s*/, '')} ${gift.effect === 'Counter' ? gift.counter.name : gift.effect}`;
}

/** What a gain hung on, in short: "Mine; not Cut off; 1 for each 3 Territories held". Dice are told as they are rolled. */
function conditionsOf({ where, gift, forEach, onlyIf, max }: Rule): string {
  const amount = 'amount' in gift ? gift.amount : undefined;
  const rate = forEach && `${amount?.text} for each ${forEach.per > 1 ? `${forEach.per} ` : ''}${forEach.figure.text}`;
  return [
    ...where.map(placeTestText),
    rate ?? (amount?.dice && amount.text),
    ...onlyIf.map((test) => test.of.kind !== 'dice' && `${test.of.text} ${needed(test)}`),
    max !== undefined && `at most ${max}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function ruleText(rule: Rule): string {
  const rolls = rule.onlyIf.flatMap((test) => (test.of.kind === 'dice' ? `${test.of.text} ${needed(test)}` : []));
  const conditions = conditionsOf(rule);
  // Dice for an amount are told already.
  const isTold = 'amount' in rule.gift && conditions === rule.gift.amount.text;
  const terms = [rule.named[0] && `only ${list(rule.named, 'or')}`, !isTold && conditions, ...rolls].filter(Boolean);
  return giftText(rule) + (terms.length ? ` (${terms.join('; ')})` : '');
}

/** A mistake in one action's rows costs the list only that action. */
export function actionsView(context: Context): ActionView[] {
  const { campaign, player } = context;
  if (!player || campaign.settings.winner) return [];
  const { actions } = campaign;
  const board = once(() => new Board(campaign));
  const rows = actions.listed.filter((row) => actions.label(row) && actions.peek(row, 'given') !== 'By the organiser');
  return rows.map(
    (row) =>
      attempt((): ActionView => {
        const action = new ClubAction(campaign, row, board());
        const isOrdered = row.given === 'With orders';
        return {
          name: action.name,
          does: rulesOf(campaign, action.name).map(ruleText),
          target: action.needsTarget ? action.targetText() : undefined,
          limit: action.limit && `${action.limit.most} ${action.limit.per}`,
          isOrdered,
          isChancy: rulesOf(campaign, action.name).some(isChancy),
          objection: isOrdered ? undefined : (unfinished(context, action) ?? action.objectionAnywhere(player)),
        };
      }) ?? { name: row.name, does: [], isOrdered: false, objection: 'Its rules have a mistake. Tell the organiser.' },
  );
}

export function targetsOf({ campaign, player }: Context, name: string): string[] {
  const action = new ClubAction(campaign, rowNamed(campaign.actions, name));
  return action.targetsFor(player as Player).map((target) => target.name);
}
