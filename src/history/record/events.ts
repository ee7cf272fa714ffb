// A turn's events, from its Log entries.

import { FOUGHT_BY, VERDICT_OF, verdictText, whoFought } from '../../campaign/battle-records.js';
import { isFreeForAll, turnsLate } from '../../campaign/battles.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { doneThisTurn } from '../../campaign/orders.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import { describeRoll } from '../../campaign/referee/question.js';
import type { Leg } from '../../campaign/referee/referee.js';
import { type Battle, ROLES, type Role, type Verdict } from '../../campaign/schema/tables.js';
import { sentence } from '../../house-rules/sentences.js';
import { type Cell, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { once, unique } from '../../tables/collections.js';
import { unmarked } from '../../tables/direction.js';
import { type Renaming, wordsOf } from '../../tables/phrase.js';
import { attempt } from '../../tables/problem.js';
import type { TableSpec } from '../../tables/schema.js';
import type { Key } from '../../tables/table.js';
import { delayText, firstLines } from '../../tables/words.js';
import { type Entry, isByHand, isCorrection, type NewsKind, type Recording, type TurnEvent } from '../log/entry.js';
import { describeChanges } from './edits.js';
import { nameAfter, rewording } from './renames.js';

/** What an action did, whether it is logged yet or not. `isLost` stands for an entry that is spoilt or gone. */
export type Happening = Pick<Entry, 'changes' | 'recording' | 'turn'> & { isLost?: boolean };

export const NOT_IN_LOG: TurnEvent = { kind: 'gap', why: 'Some of this turn is not in the Log.' };
const EDITS_NOT_KNOWN: TurnEvent = {
  kind: 'gap',
  why: 'Cells were changed by hand while Turn Records or the Log was incomplete, so it is not known which.',
};

/** They change only how the map looks. */
const LOOKS = ['Colour', 'X', 'Y'];
const MOST_EDITS_TOLD = 20;
const CLOSED = ['Resolved', 'Cancelled'];

function told(kind: NewsKind, texts: readonly string[]): TurnEvent[] {
  return unique(texts).map((text) => ({ kind, text }));
}

/** The reasons for changes to the columns that are news of one kind. */
function reasonsFor({ ruleset }: OpenCampaign, changes: readonly Change[], kind: 'land' | 'banners'): string[] {
  const isNews = ({ sheet, column }: Change): boolean =>
    Object.values<TableSpec>(ruleset.tables).some(
      (spec) =>
        spec.sheet === sheet &&
        Object.values(spec.columns).some(({ header, reportedUnder }) => header === column && reportedUnder === kind),
    );
  return unique(changes.filter(isNews).map(({ why }) => why));
}

/** What an action's changes tell of land and banners. Its entry records this, since people may type over the Log's Why. */
export function reasonsIn(campaign: OpenCampaign, changes: readonly Change[]): Recording['request']['reasons'] {
  const [land, banners] = [reasonsFor(campaign, changes, 'land'), reasonsFor(campaign, changes, 'banners')];
  return land.length || banners.length ? { land, banners } : undefined;
}

type GameEvent = (name: string, turn: number, logged?: Cell) => TurnEvent & { text: string };

/** Quotes a Result as it stands, with whatever the players have added, but without the renames among `later`. */
function quoting(campaign: OpenCampaign, later: readonly Happening[]): GameEvent {
  const { battles } = campaign;
  const resultThen = (name: string, now: string): string =>
    later
      .filter(({ changes }) => changes.some(({ row, column }) => row === name && column === 'Result'))
      .filter((entry) => renamingsIn(campaign, entry).length)
      .flatMap(({ changes }) => changes.filter(({ row, column }) => row === name && column === 'Result'))
      .reduceRight(
        (text, { before, after }) => text.replace(unmarked(textOf(after)), () => unmarked(textOf(before))),
        now,
      );
  return (name, turn, logged = '') => {
    const battle = battles.find(name);
    const status = battle && battles.peek(battle, 'status');
    const late = battle ? turnsLate(battles, battle, turn) : 0;
    const standing = battle && CLOSED.includes(status ?? '') && battles.peek(battle, 'result');
    const result = (standing && resultThen(name, standing)) || unmarked(textOf(logged)) || status;
    return { kind: 'game', battle: name, text: `${name}${late ? ` (${delayText(late)})` : ''}: ${result}` };
  };
}

function gamesIn({ battles }: OpenCampaign, { changes, turn }: Happening, gameEvent: GameEvent): TurnEvent[] {
  const own = changes.filter(({ sheet }) => sheet === battles.spec.sheet);
  return own
    .filter(({ column, after }) => column === 'Status' && CLOSED.includes(textOf(after)))
    .map(({ row }) =>
      gameEvent(row, turn, own.find((change) => change.row === row && change.column === 'Result')?.after),
    );
}

function diceIn({ recording }: Happening): TurnEvent[] {
  const lines = (recording?.answers ?? []).flatMap(({ test, option, rolled, lot }) =>
    test
      ? [`${describeRoll(test.by, test, Number(wordsOf(option)))}${rolled?.length ? '' : ' It was typed in.'}`]
      : (lot ?? []),
  );
  return lines.map((text) => ({ kind: 'dice', text }));
}

function amendmentIn(campaign: OpenCampaign, happening: Happening, later: readonly Happening[]): TurnEvent[] {
  const [{ battles }, { changes, recording }] = [campaign, happening];
  const name = recording?.inputs[0]?.row ?? '';
  const battle = battles.find(name);
  const changeIn = (some: readonly Change[], key: Key<Battle>): Change | undefined =>
    some.find(
      ({ sheet, row, column }) => sheet === battles.spec.sheet && row === name && column === battles.column(key).header,
    );
  const own = (key: Key<Battle>): Change | undefined => changeIn(changes, key);
  /** As this correction left it, whatever a later one or a rename has made of it. */
  const cellThen = (key: Key<Battle>): Cell =>
    own(key)?.after ??
    changeIn(
      later.flatMap((other) => other.changes),
      key,
    )?.before ??
    (battle ? battles.cell(battle, key) : '');
  const cellBefore = (key: Key<Battle>): Cell => own(key)?.before ?? cellThen(key);
  const victor = (cell: Cell): Verdict['victor'] | undefined =>
    ([...ROLES, 'draw'] as const).find((other) => VERDICT_OF[other] === cell);
  const sidesIn = (cellOf: (key: Key<Battle>) => Cell): Record<Role, string[]> => {
    const fought = (role: Role): string[] => {
      const names = unmarked(textOf(cellOf(FOUGHT_BY[role]))).split(';');
      return names.map((one) => campaign.players.find(one)?.name ?? one.trim()).filter(Boolean);
    };
    return { attacker: fought('attacker'), defender: fought('defender') };
  };
  const playedIn = recording?.request.playedIn ?? (battle && battles.peek(battle, 'turn')) ?? 0;
  const { text } = quoting(campaign, later)(name, playedIn, own('result')?.after);
  return [
    {
      kind: 'amendment',
      battle: name,
      playedIn,
      text,
      sides: sidesIn(cellThen),
      ...(ROLES.some((role) => own(FOUGHT_BY[role])) && { sidesWere: sidesIn(cellBefore) }),
      was: victor(cellBefore('verdict')),
      now: victor(cellThen('verdict')),
    },
    ...told('ruling', [own('resolvedWith')?.why ?? `The result of ${name} is corrected.`]),
  ];
}

/** The turns that it has rewritten do not show that, so the players are told in this one. */
function correctionIn(campaign: OpenCampaign, { changes, recording }: Happening): TurnEvent {
  const { battles, territories } = campaign;
  const name = recording?.inputs[0]?.row ?? '';
  const battle = battles.find(name);
  const verdict = changes.find(({ row, column }) => row === name && column === 'Verdict')?.after;
  const owners = changes.filter(({ sheet, column }) => sheet === territories.spec.sheet && column === 'Owner');
  const land = owners.map(({ row, after }) => `${row} is now ${after ? `${after}'s` : 'unclaimed'}.`);
  const title = `${name}${battle && whoFought(battles, battle) ? ` (${whoFought(battles, battle)})` : ''}`;
  const text = [
    `The result of ${title} is corrected${verdict ? `: ${battle && isFreeForAll(battles, battle) ? verdictText(battles, battle) : verdict}` : ''}.`,
    ...firstLines(land, MOST_EDITS_TOLD),
  ].join(' ');
  return { kind: 'correction', text };
}

function byHandIn(campaign: OpenCampaign, { changes, recording }: Happening): TurnEvent[] {
  const { reason, unknown } = recording?.request.command ?? { action: '' };
  const renamings = renamingsIn(campaign, { changes });
  const onlyFollowsRename = ({ sheet, before, after }: Change): boolean =>
    renamings.some((renaming) => renaming.sheet !== sheet && renaming.from === before && renaming.to === after);
  // A ruling also brings the briefings of open games up to date, which is no news.
  const shown = changes.filter(
    (change) =>
      change.sheet !== campaign.battles.spec.sheet && !LOOKS.includes(change.column) && !onlyFollowsRename(change),
  );
  const lines = firstLines(describeChanges(campaign, shown), MOST_EDITS_TOLD);
  if (unknown) return [EDITS_NOT_KNOWN];
  return typeof reason === 'string'
    ? told('ruling', [[lines.length ? sentence(reason) : reason, ...lines].join(' ')])
    : told('edit', lines);
}

function eventsIn(campaign: OpenCampaign, happening: Happening, later: readonly Happening[]): TurnEvent[] {
  const gameEvent = quoting(campaign, later);
  const { changes, recording, isLost } = happening;
  if (isLost) return [NOT_IN_LOG];
  const renames = renamingsIn(campaign, happening).map((renaming) => ({ kind: 'rename' as const, ...renaming }));
  if (isByHand(happening)) return [...renames, ...byHandIn(campaign, happening)];
  if (renames.length) return renames;
  const reasons = recording?.request.reasons ?? reasonsIn(campaign, changes);
  const land = [...told('land', reasons?.land ?? []), ...told('banners', reasons?.banners ?? [])];
  if (isCorrection(happening)) return [...amendmentIn(campaign, happening, later), ...land];
  const today = (sheet: string, name: string): string =>
    nameAfter(
      name,
      sheet,
      later.flatMap((other) => renamingsIn(campaign, other)),
    );
  const legs = recording?.moves ?? campaign.ruleset.legsFromChanges?.(campaign, { changes, today }) ?? [];
  const ofPlayers = changes.filter(
    ({ sheet, column }) => sheet === 'Players' && ['Player', 'Allies', 'Retired'].includes(column),
  );
  const orders = changes.filter(({ sheet, column }) => sheet === 'Orders' && column === 'Result');
  return [
    ...gamesIn(campaign, happening, gameEvent),
    ...land,
    ...told(
      'players',
      ofPlayers.slice(0, 1).map(({ why }) => why),
    ),
    // A game's Result tells these already.
    ...told('house', recording?.request.command.action === 'resolve' ? [] : (recording?.request.news ?? [])),
    ...diceIn(happening),
    ...told(
      'orders',
      orders.map(({ after }) => unmarked(textOf(after))),
    ),
    ...legs.map((leg) => ({ kind: 'leg' as const, leg })),
  ];
}

/** The events of what has happened in one turn, which is given oldest first. */
export function eventsOf(campaign: OpenCampaign, happenings: readonly Happening[]): TurnEvent[] {
  let events: TurnEvent[] = [];
  for (const [i, happening] of happenings.entries()) {
    const { request, events: corrected = [] } = happening.recording ?? {};
    if (request?.corrects === undefined) events = events.concat(eventsIn(campaign, happening, happenings.slice(i + 1)));
    else if (request.digests)
      events = [...corrected, ...events.filter(({ kind }) => kind === 'correction'), correctionIn(campaign, happening)];
    // Format 2's corrections did not say what had become of the turn's other actions.
    else events = [...events.filter(({ kind }) => !['land', 'banners', 'leg'].includes(kind)), NOT_IN_LOG];
  }
  return events;
}

/** What has happened in a turn so far. */
export interface TurnSoFar {
  happenings: Happening[];
  /** The Log has nothing of an earlier turn, so it may have begun in the middle of this one. */
  isFirst: boolean;
}

/** `earlier` is the entries that stand, latest first. One that is spoilt or gone costs the turn only its own part. */
export function turnSoFar(
  earlier: Iterable<{ turn: number; read(): Entry; missing?: number }>,
  turn: number,
): TurnSoFar {
  const happenings: Happening[] = [];
  const lost = { turn, changes: [], isLost: true };
  for (const standing of earlier) {
    if (standing.missing !== undefined && !happenings.includes(lost)) happenings.unshift(lost);
    const entry = standing.turn < turn ? undefined : attempt(standing.read);
    if (standing.turn < turn || entry?.action === 'End Turn') return { happenings, isFirst: false };
    happenings.unshift(entry ?? lost);
  }
  return { happenings, isFirst: true };
}

/** A turn whose beginning is not in the Log takes the games that it lacks from the Battles sheet. */
export function eventsSoFar(campaign: OpenCampaign, turn: number, { happenings, isFirst }: TurnSoFar): TurnEvent[] {
  const { battles } = campaign;
  const events = eventsOf(campaign, happenings);
  if (!isFirst) return events;
  const logged = new Set(events.map((event) => 'battle' in event && event.battle));
  const gameEvent = quoting(campaign, happenings);
  const games = battles.rows
    .filter((battle) => battles.peek(battle, 'turn') === turn && CLOSED.includes(battles.peek(battle, 'status') ?? ''))
    .filter((battle) => battles.label(battle) && !logged.has(battle.name))
    .map((battle) => gameEvent(battle.name, turn));
  const hasUntoldOrders = (): boolean =>
    !events.some(({ kind }) => kind === 'orders') && !!attempt(() => doneThisTurn(campaign.orders, turn).length);
  return turn > 1 || games.length || hasUntoldOrders() ? [NOT_IN_LOG, ...games, ...events] : events;
}

/**
 * The events of `turn` as they read today: each rename and amendment, there or in `later`, is applied to what came
 * before it. `ended` has the names that the turn ended with; without it, today's are used.
 */
export function asOfToday(
  campaign: OpenCampaign,
  turn: number,
  events: readonly TurnEvent[],
  later: readonly TurnEvent[] = [],
  ended?: OpenCampaign,
): TurnEvent[] {
  const all = [...events, ...later];
  const renamings = renamesAmong(all);
  const known = ended ? renamesAmong(events).length : renamings.length;
  const notes: string[] = [];
  let [today, written]: [TurnEvent[], number] = [[], 0];
  const rewordingNow = () => once(() => rewording(ended ?? campaign, renamings, known, written));
  let reworder = rewordingNow();
  const reword = (sentence: string): string => {
    const reworded = reworder()(sentence);
    notes.push(...reworded.notes);
    return reworded.text;
  };
  for (const [i, event] of all.entries()) {
    if (event.kind === 'rename') [written, reworder] = [written + 1, rewordingNow()];
    else if (event.kind === 'amendment')
      today = today.map((earlier) =>
        earlier.kind === 'game' && earlier.battle === event.battle && event.playedIn === turn
          ? { ...earlier, text: reword(event.text) }
          : earlier,
      );
    else if (event.kind === 'leg') today.push({ ...event, leg: legAfter(event.leg, renamings.slice(written)) });
    else if (i < events.length) today.push('text' in event ? { ...event, text: reword(event.text) } : event);
  }
  return [...today, ...told('players', notes)];
}

export function renamesAmong(events: readonly TurnEvent[]): Renaming[] {
  return events.flatMap((event) => (event.kind === 'rename' ? [event] : []));
}

function legAfter({ kind, player, banner, from, to }: Leg, renamings: readonly Renaming[]): Leg {
  return {
    kind,
    player: nameAfter(player, 'Players', renamings),
    banner: banner && nameAfter(banner, 'Banners', renamings),
    from: nameAfter(from, 'Territories', renamings),
    to: nameAfter(to, 'Territories', renamings),
  };
}
