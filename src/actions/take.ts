import type { OpenCampaign } from '../campaign/open-campaign.js';
import { contenders } from '../campaign/procedure/totals.js';
import { ORGANISER } from '../campaign/referee/referee.js';
import type { ActionRow } from '../campaign/schema/house-tables.js';
import type { Player, Territory } from '../campaign/schema/tables.js';
import { ClubAction } from '../house-rules/actions.js';
import { HouseRules } from '../house-rules/events.js';
import { refuseOutright } from '../tables/problem.js';
import { watchingOtherBattles } from './common/close-battle.js';
import { refuseIfWon } from './common/ending.js';
import { rowNamed } from './common/new-name.js';
import { type Context, defineAction, textArgument } from './core/action.js';

type Wanted = { player?: string; name?: string; territory?: string };

/** Why this actor may not use Take Action for it. */
function objectionToGiving({ player }: Pick<Context, 'player'>, { name, given }: ActionRow): string | undefined {
  if (given === 'With orders') return `${name} is given with orders. Make it an Order, with ${name} as its kind.`;
  return player && given === 'By the organiser' ? `Only the organiser can give ${name}.` : undefined;
}

function takeable(context: Context): ActionRow[] {
  const { actions } = context.campaign;
  return actions.listed.filter(
    (row) => actions.label(row) && !(actions.peek(row, 'given') && objectionToGiving(context, row)),
  );
}

function actionFor(context: Context, name: string | undefined): ClubAction {
  const { campaign, player } = context;
  const options = takeable(context);
  if (name === undefined && !options.length)
    refuseOutright(
      'This campaign has no action to take. Add one on the Actions sheet, with its price and effects on Rules.',
    );
  const row =
    name === undefined
      ? campaign.referee.choose(player ?? ORGANISER, ['which action'], 'Which action is taken?', options)
      : rowNamed(campaign.actions, name);
  // A player's answer may finish an action that the organiser has given.
  const objection = objectionToGiving({}, row);
  return objection ? refuseOutright(objection) : new ClubAction(campaign, row);
}

function takerOf({ campaign, player }: Context, action: ClubAction, name: string | undefined): Player {
  const named = name === undefined ? player : rowNamed(campaign.players, name);
  const options = named ? [named] : contenders(campaign);
  if (!options.length) refuseOutright('There is no player to take it. Add one with Add Player.');
  return campaign.referee.choose(ORGANISER, ['who takes'], `Who takes ${action.name}?`, options);
}

function targetOf(
  campaign: OpenCampaign,
  action: ClubAction,
  player: Player,
  name: string | undefined,
): Territory | null {
  const target = name === undefined ? null : rowNamed(campaign.territories, name);
  const objection = target
    ? (action.objectionTo(player) ?? action.objectionAt(player, target))
    : action.objectionAnywhere(player);
  if (objection) refuseOutright(objection);
  if (target || !action.needsTarget) return target;
  return campaign.referee.choose(player, ['target'], `Where do you take ${action.name}?`, action.targetsFor(player));
}

/** Asks for whatever `wanted` lacks, and fills it in. */
function settle(context: Context, wanted: Wanted): { action: ClubAction; player: Player; target: Territory | null } {
  refuseIfWon(context.campaign);
  const action = actionFor(context, wanted.name);
  const player = takerOf(context, action, wanted.player);
  const target = targetOf(context.campaign, action, player, wanted.territory);
  Object.assign(wanted, { player: player.name, name: action.name }, target && { territory: target.name });
  return { action, player, target };
}

/** A player who has begun an action may have seen its dice, so they cannot leave it for another. */
export function unfinished({ player, waiting }: Context, { name, territory }: Wanted): string | undefined {
  const begun = waiting().find(
    ({ command, questions }) =>
      command.action === 'take' &&
      command.player === player?.name &&
      (command.name !== name || command.territory !== territory) &&
      questions.some(({ question }) => question.player === player?.name),
  );
  return begun && `Answer your question about ${begun.command.name} first.`;
}

export const takeAction = defineAction({
  name: 'take',
  title: 'Take Action',
  help: 'Take one of the club’s own actions, from the Actions sheet',
  args: {
    player: textArgument('Who takes it. Asked for, without it.'),
    name: textArgument('The action. Asked for, without it.'),
    territory: textArgument('Its target, if it has one. Asked for, without it.'),
  },
  who: 'anyone',
  logged: 'undoable',
  menu: { under: 'House Rules' },
  waits: {},
  mayBeFinal: true,
  about: { sheets: { player: 'Players', name: 'Actions', territory: 'Territories' }, settle },
  offers(context) {
    const rows = context.campaign.settings.winner ? [] : takeable(context);
    if (!context.player) return rows.length ? [{ args: {} }] : [];
    return rows.map(({ name }) => ({ args: { name }, label: name, about: { kind: 'action', name } }));
  },
  objection(context, wanted) {
    const { campaign, player } = context;
    if (!player) return undefined;
    if (wanted.player !== undefined && rowNamed(campaign.players, wanted.player) !== player)
      return 'You can take an action only for yourself.';
    const action = wanted.name === undefined ? undefined : actionFor(context, wanted.name);
    return (
      (action && objectionToGiving(context, action.row)) ||
      unfinished(context, wanted) ||
      action?.objectionAnywhere(player)
    );
  },
  run(context, args) {
    const { campaign } = context;
    const { action, player, target } = settle(context, args);
    const house = new HouseRules(campaign);
    watchingOtherBattles(campaign, () => {
      action.take(player, target);
      house.landIsTaken();
    });
    return { isFinal: !!context.player && campaign.referee.metChance };
  },
  // Its taker has asked for it, so the answer to its last question applies it.
  isAgreed: () => true,
});
