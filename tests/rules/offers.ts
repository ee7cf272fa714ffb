import { readCampaign } from '../../src/actions/core/store.js';
import { optionsFor } from '../../src/actions/enter-order.js';
import { play } from '../../src/actions/play.js';
import { firstSteps } from '../../src/campaign/order-options.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { memoryStore } from '../support/memory-store.js';

/** A command, run as far as the answers go. */
export function played(workbook, command, answers = []) {
  const world = { ...memoryStore(workbook).read(), rulesets: RULESETS };
  return play(world, { actor: 'organiser', command, answers, reason: 'asked' });
}

/** The questions that are asked together at first. */
export function waiting(workbook, command) {
  return played(workbook, command).unanswered.map(({ asked }) => asked.question);
}

/** The forces that the order form offers a player, each with its kinds of order. */
export function forcesOffered(workbook, player) {
  const { campaign } = readCampaign(memoryStore(workbook));
  const options = optionsFor(campaign, campaign.players.find(player));
  for (const { path } of options.forces.flatMap(({ kinds }) => kinds)) if (path) path.first = firstSteps(options, path);
  return options.forces;
}

export const names = (items) => items.map(({ name }) => name);

/** The first kind of order with this label that a player is offered, or the one for the force that is `at` a territory. */
export function kindOffered(workbook, player, label, at) {
  return forcesOffered(workbook, player)
    .filter((force) => !at || force.at === at)
    .flatMap(({ kinds }) => kinds)
    .find((kind) => kind.label === label);
}

/** The territories that such an order may name first. */
export const targetsOffered = (...which) => names(kindOffered(...which).path.first);
