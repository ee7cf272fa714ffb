// What a player's page waits for, by the stand-in's cost model.
import { answering, goOn } from '../src/actions/core/step.js';
import { createHost } from '../src/stand-in/host.js';
import { plainBattle, squares, withLongLog } from './campaigns.mjs';
import { figures, installed } from './installed.js';
import { BUILT, copyOf } from './measure.js';

/** An order of one kind, aimed by `pick`, which chooses among a list. */
export function orderOf({ fields, path, amount }, pick = (items) => items[0]) {
  const target = path && pick(path.first);
  return {
    ...fields,
    ...(target && { [path.key]: path.isList ? [target.name] : target.name }),
    ...(amount && { [amount.key]: target.least ?? 1 }),
  };
}

/** A result for a game's form, whatever the ruleset. */
export function scoresFor(fields, [first, second] = [7, 3]) {
  const [one, other] = fields.filter(({ type, setUp }) => type === 'number' && !setUp);
  const winner = fields.find(({ key }) => key === 'winner') && { winner: first > second ? 'Attacker' : 'Defender' };
  return { [one.key]: String(first), [other.key]: String(second), ...winner };
}

/**
 * Switches pages on in a copy of `start`, and plays turns on them. Gives the dearest request of each kind. Each comes
 * a quarter of an hour after the last, so that the list of keys is never cached.
 */
export function fromPages(start, turns = 1) {
  let now = 0;
  const host = createHost(copyOf(start), BUILT, { random: () => 0.42, now: () => now });
  const { links } = JSON.parse(host.run('serve', 'playerPages', '{"on":true}')).result;
  const keys = new Map(links.map(({ player, key }) => [player, key]));
  const players = links.flatMap(({ player }) => player ?? []);
  const dearest = {};
  const noting = (kind, work) => {
    now += 900_000;
    const result = work();
    if (!(dearest[kind]?.ms >= host.cost.ms)) dearest[kind] = figures(host);
    return result;
  };
  let sent = 0;
  const ask = (who, request) => {
    const kind = request.command?.action ?? request.ask;
    const reply = JSON.parse(noting(kind, () => host.call('pageRequest', keys.get(who), JSON.stringify(request))));
    const problems = reply.problems ?? reply.step?.problems;
    if (problems) throw new Error(`${JSON.stringify(request)}: ${JSON.stringify(problems)}`);
    return reply;
  };
  const viewOf = (who) => ask(who, { ask: 'view' }).view;
  /** Takes up an offer of the page, and agrees to each preview. */
  const take = (who, action, args = {}) => {
    const isMeant = ({ command }) =>
      command.action === action && command.battle === args.battle && command.question === args.question;
    const submit = (progress) => ask(who, { ask: 'submit', id: `benchmark-${++sent}`, ...progress }).step;
    let step = submit({ command: { ...viewOf(who).offers.find(isMeant)?.command, ...args, action } });
    // A question that is the organiser's alone stays on their screen, and does not wait on Answers.
    const isOnScreen = () => step.status === 'question' && !step.stored;
    while (step.status === 'preview' || isOnScreen())
      step = submit(
        isOnScreen()
          ? answering(step, [step.question, step.question.options[0]])
          : { ...goOn(step), confirmed: step.fingerprint },
      );
  };
  const answerAll = () => {
    const view = viewOf();
    const [question] = view.waiting.flatMap(({ questions }) => questions);
    if (!question) return view;
    take(undefined, 'answer', { question: question.id, option: question.options[0] });
    return answerAll();
  };
  const organise = (action, args) => {
    take(undefined, action, args);
    return answerAll();
  };
  const openPages = () => {
    for (const who of [undefined, players[0]])
      if (noting('open', () => host.get({ k: keys.get(who) })).kind !== 'html') throw new Error('No page opened.');
  };

  let view = viewOf();
  for (let played = 0; played < turns; played++) {
    const { turn } = view;
    openPages();
    for (const who of players.slice(0, 2)) {
      const [force] = viewOf(who).orders.own.options.forces;
      if (force) take(who, 'seal', { orders: [orderOf(force.kinds[0])] });
      take(who, 'ready', { ready: true });
    }
    view = organise('run-orders');
    const game = view.games.find(({ obstacle, sides }) => !obstacle && sides.defender.players.length);
    if (game) {
      const [[attacker], [defender]] = [game.sides.attacker.players, game.sides.defender.players];
      take(attacker, 'report', { battle: game.name, fields: scoresFor(view.fields) });
      openPages();
      take(defender, 'confirm', { battle: game.name });
      openPages();
      answerAll();
    }
    // Its last answer does not apply End Turn, so it may have to be asked for again.
    while (view.turn === turn) view = organise('end-turn', { postpone: true });
  }
  openPages();
  return dearest;
}

/** 126 territories, with 2,000 rows in the Log from earlier turns. */
export function midCampaign() {
  const workbook = plainBattle(squares(14, 9), 30);
  const [header] = workbook.Log;
  const earlier = workbook.Log.findLast((cells) => cells[header.indexOf('Request')]).with(header.indexOf('Turn'), 0);
  return installed(withLongLog({ ...workbook, Log: [header, earlier] }, 2_000));
}
