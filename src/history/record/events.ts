// A turn's events, from its Log entries.

import { FOUGHT_BY, VERDICT_OF } from '../../campaign/battle-records.js';
import { turnsLate } from '../../campaign/battles.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import { describeRoll } from '../../campaign/referee/question.js';
import { ROLES, type Role, type Verdict } from '../../campaign/schema/tables.js';
import { type Cell, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { unique } from '../../tables/collections.js';
import { unmarked } from '../../tables/direction.js';
import { type Renaming, wordsOf } from '../../tables/phrase.js';
import { attempt } from '../../tables/problem.js';
import type { TableSpec } from '../../tables/schema.js';
import { narrowFold } from '../../tables/spelling.js';
import { delayText, firstLines } from '../../tables/words.js';
import { type Entry, isByHand, isCorrection, type NewsKind, type TurnEvent } from '../log/entry.js';
import { describeChanges } from './edits.js';

/** What an action did, whether it is logged yet or not. */
export type Happening = Pick<Entry, 'changes' | 'recording' | 'turn'>;

/** They change only how the map looks. */
const LOOKS = ['Colour', 'X', 'Y'];
const MOST_EDITS_TOLD = 20;

function told(kind: NewsKind, texts: readonly string[]): TurnEvent[] {
  return unique(texts).map((text) => ({ kind, text }));
}

/** The reasons that the Log gives for changes to the columns that are news of one kind. */
function reasonsFor({ ruleset }: OpenCampaign, changes: readonly Change[], kind: 'land' | 'banners'): TurnEvent[] {
  const isNews = ({ sheet, column }: Change): boolean =>
    Object.values<TableSpec>(ruleset.tables).some(
      (spec) =>
        spec.sheet === sheet &&
        Object.values(spec.columns).some(({ header, reportedUnder }) => header === column && reportedUnder === kind),
    );
  return told(
    kind,
    changes.filter(isNews).map(({ why }) => why),
  );
}

/** Its Result as it stands, with whatever the players have added, or else as it was logged. */
function gameEvent(
  { battles }: OpenCampaign,
  name: string,
  turn: number,
  logged: Cell = '',
): TurnEvent & { text: string } {
  const battle = battles.find(name);
  const isClosed = battle && ['Resolved', 'Cancelled'].includes(battles.peek(battle, 'status') ?? '');
  const late = battle ? turnsLate(battles, battle, turn) : 0;
  const result =
    (isClosed && battles.peek(battle, 'result')) ||
    unmarked(textOf(logged)) ||
    (battle && battles.peek(battle, 'status'));
  return { kind: 'game', battle: name, text: `${name}${late ? ` (${delayText(late)})` : ''}: ${result}` };
}

function gamesIn(campaign: OpenCampaign, { changes, turn }: Happening): TurnEvent[] {
  const own = changes.filter(({ sheet }) => sheet === campaign.battles.spec.sheet);
  return own
    .filter(({ column, after }) => column === 'Status' && ['Resolved', 'Cancelled'].includes(textOf(after)))
    .map(({ row }) =>
      gameEvent(campaign, row, turn, own.find((change) => change.row === row && change.column === 'Result')?.after),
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

function amendmentIn(campaign: OpenCampaign, { changes, recording }: Happening): TurnEvent[] {
  const { battles } = campaign;
  const name = recording?.inputs[0]?.row ?? '';
  const battle = battles.find(name);
  const own = (column: string): Change | undefined =>
    changes.find((change) => change.sheet === battles.spec.sheet && change.column === column);
  const victor = (cell: Cell | undefined): Verdict['victor'] | undefined =>
    ([...ROLES, 'draw'] as const).find((other) => VERDICT_OF[other] === cell);
  const fought = (role: Role): string[] =>
    ((battle && battles.peek(battle, FOUGHT_BY[role])) ?? []).map((player) => player.name);
  const playedIn = recording?.request.playedIn ?? (battle && battles.peek(battle, 'turn')) ?? 0;
  const sides = { attacker: fought('attacker'), defender: fought('defender') };
  const { text } = gameEvent(campaign, name, playedIn, own('Result')?.after);
  return [
    {
      kind: 'amendment',
      battle: name,
      playedIn,
      text,
      sides,
      was: victor(own('Verdict')?.before),
      now: victor(own('Verdict')?.after),
    },
    ...told('ruling', [own('Resolved With')?.why ?? `The result of ${name} is corrected.`]),
  ];
}

function byHandIn(campaign: OpenCampaign, { changes, recording }: Happening): TurnEvent[] {
  const { reason } = recording?.request.command ?? { action: '' };
  const shown = changes.filter(({ sheet, column }) => sheet !== campaign.battles.spec.sheet && !LOOKS.includes(column));
  const lines = firstLines(describeChanges(campaign, shown), MOST_EDITS_TOLD);
  return typeof reason === 'string' ? told('ruling', [[reason, ...lines].join(' ')]) : told('edit', lines);
}

function eventsIn(campaign: OpenCampaign, happening: Happening): TurnEvent[] {
  const { changes, recording } = happening;
  const renames = renamingsIn(campaign, changes).map((renaming) => ({ kind: 'rename' as const, ...renaming }));
  if (isByHand(happening)) return [...renames, ...byHandIn(campaign, happening)];
  if (renames.length) return renames;
  const land = [...reasonsFor(campaign, changes, 'land'), ...reasonsFor(campaign, changes, 'banners')];
  if (isCorrection(happening)) return [...amendmentIn(campaign, happening), ...land];
  const legs =
    recording?.moves ?? campaign.ruleset.legsFromChanges?.(campaign, { changes, today: (_sheet, name) => name }) ?? [];
  const ofPlayers = changes.filter(
    ({ sheet, column }) => sheet === 'Players' && ['Player', 'Allies', 'Retired'].includes(column),
  );
  const orders = changes.filter(({ sheet, column }) => sheet === 'Orders' && column === 'Result');
  return [
    ...gamesIn(campaign, happening),
    ...land,
    ...told(
      'players',
      ofPlayers.slice(0, 1).map(({ why }) => why),
    ),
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
  for (const happening of happenings) {
    const { request, events: corrected = [] } = happening.recording ?? {};
    if (request?.corrects === undefined) events = events.concat(eventsIn(campaign, happening));
    else if (request.digests) events = corrected;
    // Format 2's corrections did not say what had become of the turn's other actions.
    else events = [...events.filter(({ kind }) => !['land', 'banners', 'leg'].includes(kind)), { kind: 'gap' }];
  }
  return events;
}

/** The games that the sheet has for a turn which was under way when the Log began. */
export function gamesBeforeTheLog(campaign: OpenCampaign, turn: number, logged: readonly TurnEvent[]): TurnEvent[] {
  const { battles } = campaign;
  const known = new Set(logged.map((event) => 'battle' in event && event.battle));
  const games = battles.rows
    .filter(
      (battle) =>
        battles.peek(battle, 'turn') === turn &&
        ['Resolved', 'Cancelled'].includes(battles.peek(battle, 'status') ?? ''),
    )
    .filter((battle) => battles.label(battle) && !known.has(battle.name))
    .map((battle) => gameEvent(campaign, battle.name, turn));
  return games.length ? [{ kind: 'gap' }, ...games] : [];
}

/** What has happened in a turn so far. */
export interface TurnSoFar {
  happenings: Happening[];
  /** The Log has nothing of an earlier turn, so it may have begun in the middle of this one. */
  isFirst: boolean;
}

/** `earlier` is the entries that stand, latest first. One that has been spoilt costs the turn only its own part. */
export function turnSoFar(earlier: Iterable<{ turn: number; read(): Entry }>, turn: number): TurnSoFar {
  const happenings: Happening[] = [];
  for (const standing of earlier) {
    const entry = standing.turn < turn ? undefined : attempt(standing.read);
    if (standing.turn < turn || entry?.action === 'End Turn') return { happenings, isFirst: false };
    if (entry) happenings.unshift(entry);
  }
  return { happenings, isFirst: true };
}

export function eventsSoFar(campaign: OpenCampaign, turn: number, { happenings, isFirst }: TurnSoFar): TurnEvent[] {
  const events = eventsOf(campaign, happenings);
  return isFirst ? [...gamesBeforeTheLog(campaign, turn, events), ...events] : events;
}

/** A sentence with one name changed. `names` are the others that it may have, so that Red 1 is not taken for Red. */
export function renamedIn(text: string, { from, to }: Renaming, names: readonly string[]): string {
  if (!text.includes(from) || !/\p{L}/u.test(from)) return text;
  const rivals = [from, ...names.filter((name) => name !== from && name.includes(from))].sort(
    (a, b) => b.length - a.length,
  );
  const pattern = rivals.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])(?:${pattern})(?![\\p{L}\\p{N}])`, 'gu'), (name) =>
    name === from ? to : name,
  );
}

export function nameAfter(name: string, sheet: string, renaming: Renaming): string {
  return sheet === renaming.sheet && narrowFold(name) === narrowFold(renaming.from) ? renaming.to : name;
}

function afterRename(event: TurnEvent, renaming: Renaming, names: readonly string[]): TurnEvent {
  if ('text' in event) return { ...event, text: renamedIn(event.text, renaming, names) };
  if (event.kind !== 'leg') return event;
  const { kind, player, banner, from, to } = event.leg;
  const follow = (name: unknown, sheet: string): string => nameAfter(String(name), sheet, renaming);
  return {
    ...event,
    leg: {
      kind,
      player: follow(player, 'Players'),
      banner: banner && follow(banner, 'Banners'),
      from: follow(from, 'Territories'),
      to: follow(to, 'Territories'),
    },
  };
}

/** The events of `turn` as they read today: each rename and amendment, there or in `later`, is applied to what came before it. */
export function asOfToday(
  turn: number,
  events: readonly TurnEvent[],
  later: readonly TurnEvent[],
  known: readonly string[],
): TurnEvent[] {
  const all = [...events, ...later];
  const names = [...known, ...all.flatMap((event) => (event.kind === 'rename' ? [event.from, event.to] : []))];
  let today: TurnEvent[] = [];
  all.forEach((event, i) => {
    if (event.kind === 'rename') today = today.map((earlier) => afterRename(earlier, event, names));
    else if (event.kind === 'amendment')
      today = today.map((earlier) =>
        earlier.kind === 'game' && earlier.battle === event.battle && event.playedIn === turn
          ? { ...earlier, text: event.text }
          : earlier,
      );
    else if (i < events.length) today.push(event);
  });
  return today;
}
