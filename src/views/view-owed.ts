// What the campaign is waiting for: each thing that someone owes, and the organiser's next step.

import { gamesBetween, whyNotYet } from '../actions/alliances.js';
import { type ActionName, actionNamed } from '../actions/commands.js';
import { whyItEnds } from '../actions/common/ending.js';
import { awaitedJudges, gameWaitsFor, questionsAbout } from '../actions/common/games.js';
import { mayOrder, needsNoOrders, takingOrders, wasRevealedThisTurn } from '../actions/common/sealing.js';
import type { Context, Game, Subject, Waiting } from '../actions/core/action.js';
import { battleTitle, delayOf, isPostponed } from '../campaign/battles.js';
import { dueLine } from '../campaign/deadline.js';
import { specialsHeld, withTerrain } from '../campaign/land.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { waitingOrders } from '../campaign/orders.js';
import { fieldsText } from '../campaign/procedure/games.js';
import { RESOLVING } from '../campaign/procedure/pending-action.js';
import { areFriends, sideOf } from '../campaign/procedure/sides.js';
import { activePlayers, isAbsent } from '../campaign/procedure/totals.js';
import { type Player, ROLES, type Role } from '../campaign/schema/tables.js';
import { turnWithName } from '../campaign/turns.js';
import { groupBy, unique } from '../tables/collections.js';
import { wordsOf } from '../tables/phrase.js';
import { attempt, mapAll } from '../tables/problem.js';
import { count, delayText, list } from '../tables/words.js';
import { plain } from './markdown.js';
import { isUnderWay, winnersOf } from './race.js';
import { campaignName } from './scene.js';
import { notesOn } from './view-games.js';
import type { OrdersView } from './view-orders.js';

export interface Owed {
  /** Missing for the organiser. */
  player?: string;
  kind: 'answer' | 'confirm' | 'agree' | 'apply' | 'mend' | 'reply' | 'play' | 'order';
  /** What they have to do, such as "confirm the result of B1". */
  task: string;
  /** The same in full sentences, for someone who has no card to look at. */
  detail: string;
  about?: Subject;
}

/** A game to play, as one of its players sees it. */
function briefingFor(campaign: OpenCampaign, { battle, sides }: Game, player: Player): string {
  const { battles, ruleset } = campaign;
  const role = sideOf(sides, player) as Role;
  const other = role === 'attacker' ? 'defender' : 'attacker';
  const [name, territory, delay] = [
    battles.label(battle),
    battles.peek(battle, 'territory'),
    delayOf(campaign, battle),
  ];
  const place = territory ? ` at ${withTerrain(campaign.territories, territory)}` : '';
  const partners = list(sides[role].filter((partner) => partner !== player));
  const fields = attempt(() => ruleset.fields?.(campaign, battle));
  const named = (players: readonly Player[]): string =>
    list(
      players.map((one) => {
        const army = campaign.players.peek(one, 'army');
        return army ? `${one.name} (${army})` : one.name;
      }),
    );
  const task = sides.freeForAll
    ? `a free-for-all against ${named(ROLES.flatMap((each) => sides[each]).filter((one) => one !== player))}${place}`
    : `${role === 'attacker' ? 'attack' : 'defend against'} ${named(sides[other])}${place}${partners && `, with ${partners}`}`;
  const sentences = [
    `${name && `${name}: `}${task}.`,
    fields &&
      (sides.freeForAll
        ? `Armies: ${fieldsText(fields, sides)}.`
        : `You field ${fields[role]} against ${fields[other]}.`),
    wordsOf(specialsHeld(campaign, sides)).trim(),
    notesOn(campaign, { battle, sides }),
    delay !== undefined && `It is ${delayText(delay)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function owedFor(context: Context, game: Game): Owed[] {
  const { campaign } = context;
  const { name, battle, sides, state, obstacle, report } = game;
  const title = battleTitle(campaign.battles, battle);
  const fighters = unique(ROLES.flatMap((role) => sides[role])).filter((player) => !isAbsent(campaign, player));
  const owing = (
    players: readonly (Player | undefined)[],
    kind: Owed['kind'],
    task: string,
    detail?: (player: Player) => string,
  ): Owed[] =>
    // What no player is waited for falls to the organiser.
    (players.length ? players : [undefined]).map((player) => ({
      player: player?.name,
      kind,
      task: `${task} ${title}`,
      detail: (player && detail?.(player)) || gameWaitsFor(context, game),
      about: { kind: 'game', name },
    }));
  if (obstacle) return owing([undefined], 'mend', 'mend or cancel');
  if (state === 'reported') return owing(awaitedJudges(campaign, game), 'confirm', 'confirm the result of');
  if (state === 'disputed') return owing(fighters, 'agree', 'agree the disputed result of');
  if (state === 'settled')
    return questionsAbout(context, game).length
      ? []
      : owing(report?.state === 'confirmed' ? fighters : [undefined], 'apply', 'apply the result of');
  if (areFriends(campaign, sides)) return owing([undefined], 'apply', 'resolve');
  return owing(fighters, 'play', 'play and report', (player) => briefingFor(campaign, game, player));
}

function answersOwed({ key, title, command, questions }: Waiting): Owed[] {
  const about: Subject = { kind: 'waiting', name: JSON.stringify(key) };
  if (!questions.length && command.action !== RESOLVING.name)
    return [
      {
        kind: 'apply',
        task: `finish or drop ${title}`,
        detail: `${title} has all its answers. Finish it, or drop it.`,
        about,
      },
    ];
  return questions.map(({ id, question: { player, text } }) => ({
    player,
    kind: 'answer',
    task: `answer a question in ${title}`,
    detail: `${text} (${title})`,
    about: { kind: 'question', name: id },
  }));
}

function repliesOwed(context: Context): Owed[] {
  const { campaign } = context;
  const active = campaign.settings.winner ? [] : activePlayers(campaign);
  return active.flatMap((from) =>
    (campaign.players.peek(from, 'offers') ?? [])
      .filter((to) => active.includes(to) && !isAbsent(campaign, to))
      .map(
        (to): Owed => ({
          player: to.name,
          kind: 'reply',
          task: `reply to ${from.name}'s offer of an alliance`,
          detail: whyNotYet(context, gamesBetween(campaign, from, to)) ?? 'You can accept it or decline it.',
          about: { kind: 'player', name: from.name },
        }),
      ),
  );
}

/** What is quick, and keeps others waiting, comes first. Orders are left out if their `states` are not given. */
export function owedIn(context: Context, states: OrdersView['states'] = []): Owed[] {
  const games = context.games().flatMap((game) => owedFor(context, game));
  const orders = states
    .filter(({ state }) => state === 'not ready')
    .map(
      ({ player }): Owed => ({
        player,
        kind: 'order',
        task: 'give orders and press Ready',
        detail: 'Ready is not pressed.',
      }),
    );
  const isToPlay = ({ kind }: Owed): boolean => kind === 'play';
  return [
    ...context.waiting().flatMap(answersOwed),
    ...games.filter((owed) => !isToPlay(owed)),
    ...repliesOwed(context),
    ...games.filter(isToPlay),
    ...orders,
  ];
}

/** A message for the club's chat. Blank if no player owes anything. */
export function reminderOf(campaign: OpenCampaign, owed: readonly Owed[]): string {
  const byPlayer = groupBy(owed, ({ player }) => player);
  const present = activePlayers(campaign).filter((player) => !isAbsent(campaign, player));
  const lines = present.flatMap(({ name }) => {
    const tasks = unique((byPlayer.get(name) ?? []).map(({ task }) => task));
    return tasks.length ? [`${name}: ${list(tasks)}.`] : [];
  });
  const due = (needsNoOrders(campaign) || owed.some(({ kind }) => kind === 'order')) && dueLine(campaign);
  const heading = `${campaignName(campaign)}, turn ${turnWithName(campaign, campaign.turn)}. Please open your page:`;
  return lines.length ? [heading, ...lines, ...(due ? [due] : [])].map(plain).join('\n') : '';
}

/** The organiser's next step, as the name of an action if there is one for it, and in a sentence. */
export interface NextStep {
  action?: ActionName;
  text: string;
}

/** Run Orders or End Turn that has begun, and has gone no further. */
function heldUp({ waiting }: Context): NextStep | undefined {
  const held = waiting().find(
    ({ command, questions }) => ['run-orders', 'end-turn'].includes(command.action) && questions.length,
  );
  const names = list(unique(held?.questions.map(({ question }) => question.player ?? 'the organiser') ?? []));
  return held && { text: `${actionNamed(held.command.action).title} waits for an answer from ${names}.` };
}

export function nextStep(context: Context, states: OrdersView['states']): NextStep {
  const { campaign } = context;
  const { battles, orders, settings, turn } = campaign;
  if (settings.winner) return { text: `The campaign is over: ${list(winnersOf(campaign))} won it.` };
  const held = heldUp(context);
  if (held) return held;
  if (takingOrders(campaign).length) {
    const late = states.filter(({ state }) => state === 'not ready').map(({ player }) => player);
    // A bad cell that keeps a page from taking orders is the organiser's to mend, so it must be among their problems.
    const stuck = takingOrders(campaign).filter(({ name }) => late.includes(name));
    // The map's cells are the same for everyone, so one player's options are enough to read them.
    mapAll(stuck, (player) =>
      player === stuck[0] ? campaign.ruleset.orderOptions?.(campaign, player) : mayOrder(campaign, player),
    );
    const text = late.length
      ? `Orders are sealed. Waiting for ${list(late)} to be ready.`
      : 'Everyone is ready. Run Orders reveals their orders.';
    return { action: 'run-orders', text };
  }
  const waiting = waitingOrders(orders, turn).length;
  const toRun = waiting
    ? `${count(waiting, 'order is', 'orders are')} waiting. Run them once everyone's are in.`
    : attempt(() => campaign.ruleset.unordered?.(campaign));
  if (toRun) return { action: 'run-orders', text: toRun };
  const games = context.games();
  const due = games.filter(({ battle }) => !isPostponed(battles, battle));
  if (due.length) return { text: `Waiting for the result of ${count(due.length, 'battle')}.` };

  const stuck = games.filter(({ obstacle }) => obstacle).length;
  if (stuck)
    return {
      text: `${count(stuck, 'postponed game')} can no longer be fought, and must be cancelled before the turn ends.`,
    };
  const played = isUnderWay(campaign);
  const postponed = count(games.length, 'postponed game');
  const isLast = !!games.length && !!attempt(() => whyItEnds(campaign));
  const late = isLast ? 'must be resolved or cancelled before the campaign ends' : 'can be played too';
  const owed = games.length ? ` ${postponed} ${late}.` : '';
  if (!played && campaign.ruleset.ordersOptional)
    return {
      action: 'enter-battle',
      text: `Waiting for this turn’s games. ${settings.playerPages === 'On' ? 'Players report them on their pages' : 'Add a battle for each'}: no order is needed.${owed}`,
    };
  if (!played && !wasRevealedThisTurn(campaign))
    return { action: 'give-order', text: `Waiting for this turn’s orders.${owed}` };
  if (!games.length) return { action: 'end-turn', text: 'Nothing is owed. The turn can end.' };
  return isLast
    ? { text: `The campaign ends with this turn, so ${postponed} must be resolved or cancelled first.` }
    : { action: 'end-turn', text: `The turn can end. ${postponed} can wait.` };
}
