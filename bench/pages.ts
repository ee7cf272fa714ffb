// What a player's page waits for, by the stand-in's cost model.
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
  const [one, other] = fields.filter(({ type }) => type === 'number');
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
  const ask = (who, request) => {
    const reply = JSON.parse(
      noting(request.do, () => host.call('pageRequest', keys.get(who), JSON.stringify(request))),
    );
    if (reply.problems) throw new Error(`${JSON.stringify(request)}: ${reply.problems}`);
    return reply;
  };
  const answerAll = ({ view }) => {
    const [question] = view.questions;
    return question ? answerAll(ask(undefined, { do: 'answer', id: question.id, option: question.options[0] })) : view;
  };
  const organise = (request) => {
    let reply = ask(undefined, request);
    while (reply.preview) reply = ask(undefined, { ...request, confirmed: reply.preview.fingerprint });
    return answerAll(reply);
  };
  const openPages = () => {
    for (const who of [undefined, players[0]])
      if (noting('open', () => host.get({ k: keys.get(who) })).kind !== 'html') throw new Error('No page opened.');
  };

  let { view } = ask(undefined, { do: 'view' });
  for (let played = 0; played < turns; played++) {
    const { turn } = view;
    openPages();
    for (const who of players.slice(0, 2)) {
      const [force] = ask(who, { do: 'ready', turn, ready: true }).view.orders.options.forces;
      if (force) ask(who, { do: 'seal', turn, was: [], orders: [orderOf(force.kinds[0])] });
    }
    view = organise({ do: 'run-orders', turn });
    const game = view.games.find(({ obstacle, sides }) => !obstacle && sides.defender.players.length);
    if (game) {
      const [[attacker], [defender]] = [game.sides.attacker.players, game.sides.defender.players];
      const { games } = ask(attacker, { do: 'report', battle: game.name, fields: scoresFor(view.fields) }).view;
      openPages();
      ask(defender, { do: 'confirm', battle: game.name, seen: games.find(({ name }) => name === game.name).seen });
      openPages();
      answerAll(ask(undefined, { do: 'view' }));
    }
    // Its last answer does not apply End Turn, so it may have to be asked for again.
    while (view.turn === turn) view = organise({ do: 'end-turn', turn, postpone: true });
  }
  openPages();
  return dearest;
}

/** 126 territories, with 2,000 rows in the Log from earlier turns. */
export function midCampaign() {
  const workbook = plainBattle(squares(14, 9), 30);
  const [header] = workbook.Log;
  const earlier = workbook.Log.at(-1).with(header.indexOf('Turn'), 0);
  return installed(withLongLog({ ...workbook, Log: [header, earlier] }, 2_000));
}
