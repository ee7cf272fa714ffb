import { scoresFor } from '../../bench/pages.js';
import { firstSteps } from '../../src/campaign/order-options.js';

/** Any order that these options offer, or nothing if there is none. */
export function randomOrder(options, chance) {
  const { forces, steps } = options;
  const kind = chance.pick(chance.pick(forces)?.kinds ?? []);
  if (!kind) return undefined;
  const { fields, path, amount } = kind;
  const route = [];
  for (let next = firstSteps(options, path); next.length && route.length < path.most; ) {
    if ((route.length || path.none) && chance.percent(40)) break;
    route.push(chance.pick(next));
    next = new Map(path.steps ?? steps).get(route.at(-1).name) ?? [];
  }
  const names = route.map(({ name }) => name);
  return {
    ...fields,
    ...(names.length && { [path.key]: path.isList ? names : names[0] }),
    ...(amount && { [amount.key]: chance.between(route[0].least ?? 1, amount.most) }),
  };
}

/** Each of these players seals up to `most` orders, every one of which must be accepted. */
export function sealAtRandom(pages, players, chance, most = 3) {
  for (const who of players) {
    let { own } = pages.view(who).orders;
    for (let left = chance.between(0, most); left && own.options.forces.length; left--) {
      const orders = [...own.sealed.map(({ fields }) => fields), randomOrder(own.options, chance)];
      ({ own } = pages.act(who, 'seal', { orders }).view.orders);
    }
  }
}

const JUNK = [null, true, -1, 1.5, 1e300, '', '=1+1', '__proto__', 'Organiser', [], [[]], {}, { player: 'Red' }];
const SMUGGLED = { actor: 'organiser', face: 'Menu', reason: 'led to', script: { answers: [] }, confirmed: true };

/** Arguments for an offer that has a screen of its own. */
export function argumentsFor({ command }, view, chance) {
  const { pick, between } = chance;
  const was = view.orders?.own?.sealed.map(({ fields }) => fields) ?? [];
  const order = randomOrder(view.orders?.own?.options ?? { forces: [] }, chance);
  const scores = () => ({
    fields: scoresFor(
      view.fields.filter(({ setUp }) => !setUp),
      [between(0, 7), between(0, 7)],
    ),
  });
  const made = {
    seal: () => ({ orders: order && chance.percent(70) ? [...was, order] : was.slice(1) }),
    report: scores,
    'enter-battle': scores,
    played: () => ({ fields: { ...scores().fields, attacker: view.you, defender: pick(view.players).name } }),
    story: () => ({ battle: pick(view.games)?.name ?? 'B1', text: 'A close game.' }),
    'club-night': () => ({ here: 'all' }),
    dispute: () => ({ note: 'No' }),
    answer: () => ({ option: pick(view.questions.find(({ id }) => id === command.question).options) }),
    'set-due': () => ({ due: `Day ${between(1, 9)}` }),
  };
  return made[command.action]?.() ?? {};
}

let requests = 0;

/** A request for one of a view's offers, as its page would send it. */
export function requestFor(offer, view, chance) {
  return {
    ask: 'submit',
    id: `random-${++requests}`,
    command: { ...offer.command, ...argumentsFor(offer, view, chance) },
  };
}

/**
 * What a page might send, well formed or not. `views` are those of any pages, with its own first, so that it can send
 * what the others are offered.
 */
export function randomRequest(views, chance) {
  const { pick, between, percent } = chance;
  const view = percent(60) ? views[0] : pick(views);
  const player = pick(view.players).name;
  if (percent(10) || !view.offers.length)
    return pick([
      { ask: 'view' },
      { ask: 'sealed options', without: between(-1, 2) },
      { ask: 'order options', player },
      { ask: 'ruling', battle: pick(view.games)?.name, fields: { attacker: player } },
    ]);
  // Each kind of action is as likely as another, however many offers it has.
  const action = pick([...new Set(view.offers.map(({ command }) => command.action))]);
  const request = requestFor(pick(view.offers.filter(({ command }) => command.action === action)), view, chance);
  const { command } = request;
  if (command.fields) Object.assign(command.fields, { attacker: player, status: 'Cancelled' });
  if (command.orders && percent(30))
    command.orders = command.orders.map((order) => ({ ...order, status: 'Done', turn: 99, sealed: player }));
  if (percent(10)) command[pick([...Object.keys(command), 'player', 'resolved'])] = pick([...JUNK, player]);
  if (percent(5)) return { ...request, [pick(Object.keys(request))]: pick(JUNK) };
  return percent(10) ? { ...SMUGGLED, ...request, confirmed: pick([true, 'yes', undefined]) } : request;
}

/** Sends a request, and agrees to a preview if one comes. */
export function sendThrough(pages, who, request) {
  const reply = pages.send(who, request);
  if (reply.step?.status !== 'preview') return { request, reply };
  const confirming = { ...request, command: reply.step.command, confirmed: reply.step.fingerprint };
  return { request: confirming, reply: pages.send(who, confirming) };
}
