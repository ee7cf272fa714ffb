import { scoresFor } from '../../bench/pages.js';

/** Any order that these options offer, or nothing if there is none. */
export function randomOrder({ forces, steps }, chance) {
  const kind = chance.pick(chance.pick(forces)?.kinds ?? []);
  if (!kind) return undefined;
  const { fields, path, amount } = kind;
  const route = [];
  for (let next = path?.first ?? []; next.length && route.length < path.most; ) {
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
    let { turn, orders } = pages.view(who);
    for (let left = chance.between(0, most); left && orders.options.forces.length; left--) {
      const was = orders.sealed.map(({ fields }) => fields);
      ({ orders } = pages.ask(who, {
        do: 'seal',
        turn,
        was,
        orders: [...was, randomOrder(orders.options, chance)],
      }).view);
    }
  }
}

const JUNK = [null, true, -1, 1.5, 1e300, '', '=1+1', '__proto__', 'Organiser', [], [[]], {}, { player: 'Red' }];
const SMUGGLED = { actor: 'organiser', holder: 'organiser', withoutSealed: true, confirmed: true, resolved: true };

/**
 * What a page might send, well formed or not. `views` are those of any pages, so that it can use their players' names,
 * forces, battles and question ids.
 */
export function randomRequest(views, chance) {
  const { pick, between, percent } = chance;
  const [own] = views;
  const { turn } = own;
  const game = pick(views.flatMap(({ games }) => games)) ?? { name: 'B99', seen: '' };
  const question = pick(views.flatMap(({ questions }) => questions)) ?? { id: 'none', options: [] };
  const player = pick(own.players).name;
  const was = own.orders?.sealed.map(({ fields }) => fields) ?? [];
  const order = randomOrder((percent(50) ? own : pick(views)).orders?.options ?? { forces: [] }, chance) ?? {};
  const fields = { ...scoresFor(own.fields, [between(0, 7), between(0, 7)]), attacker: player, status: 'Cancelled' };
  const request = pick([
    { do: 'view' },
    { do: 'options', without: between(-1, 2) },
    { do: 'seal', turn, was, orders: [...was, order] },
    { do: 'seal', turn, was, orders: [{ ...order, status: 'Done', turn: 99, sealed: player }] },
    { do: 'ready', turn, ready: percent(70), player },
    { do: pick(['ruling', 'report', 'report']), battle: game.name, fields },
    { do: pick(['confirm', 'confirm', 'dispute', 'finish']), battle: game.name, seen: game.seen, note: 'No' },
    { do: 'answer', id: question.id, option: pick(question.options) },
    { do: pick(['offer', 'offer', 'accept', 'drop-offer', 'end-alliance', 'reopen']), player },
    { do: pick(['run-orders', 'end-turn', 'due']), turn, postpone: percent(50), due: 'Friday' },
  ]);
  if (percent(15)) return { ...request, [pick(Object.keys(request))]: pick(JUNK) };
  return percent(10) ? { ...SMUGGLED, ...request } : request;
}
