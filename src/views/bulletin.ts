// A turn's news as plain data. The report, the News tab, the picture and the chronicle are all made from it.

import { FOUGHT_BY, headline } from '../campaign/battle-records.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { ROLES } from '../campaign/schema/tables.js';
import type { LogReader } from '../history/log/reader.js';
import { linesOf, newsOf, turnOf } from './past-turns.js';
import { outlookOf, winnersOf } from './race.js';
import { campaignName, namedTurn } from './scene.js';
import { standingsOf } from './standings.js';
import { storyOf } from './story.js';

export interface GameNews {
  battle: string;
  /** Who beat whom, where, and what it won them. */
  line: string;
  place?: string;
  players: string[];
  /** Each is the players' own words, and may have line breaks. */
  stories: string[];
}

/** A territory that ended the turn in other hands. A missing name is no one. */
export interface Capture {
  place: string;
  from?: string;
  to?: string;
}

/** A team, or a player who is in none. */
export interface TableRow {
  rank: number;
  name: string;
  /** Its players: only the one, unless it is a team. */
  players: string[];
  /** What it is ranked by, as "12 Glory" or "5 territories". */
  score: string;
  /** Its other figures, which may be none. */
  detail: string;
}

/** Every string is plain text. */
export interface Bulletin {
  /** The campaign's name. */
  campaign: string;
  turn: number;
  /** "The Marches: turn 4 (Winter)". */
  title: string;
  headline: string;
  /** The organiser's own words, which may have line breaks. Blank if there are none. */
  paragraph: string;
  games: GameNews[];
  /** What no game's line has told. */
  changes: string[];
  /** For a map to mark. The lines above tell them already. */
  captures: Capture[];
  /** Best first. Empty if it is not on record. */
  table: TableRow[];
  /** The games to play, and then when orders are due and how the campaign ends. */
  next: { games: string[]; notes: string[] };
  /** Only in the last bulletin of a campaign that is over. */
  honours?: { title: string; text: string }[];
  /** Every ruling, roll and order, as the Log tells them. */
  full: { heading: string; lines: string[] }[];
}

/** Turn 0 is the start. Refuses a turn that has not come yet. */
export function bulletinOf(campaign: OpenCampaign, log: () => LogReader, turn: number): Bulletin {
  const { battles } = campaign;
  const { events = [], closing, next, tallies } = turnOf(campaign, log, turn) ?? {};
  const games = events.flatMap((event): GameNews[] => {
    const battle = event.kind === 'game' && battles.find(event.battle ?? '');
    if (!battle) return [];
    const players = ROLES.flatMap((role) => battles.peek(battle, FOUGHT_BY[role]) ?? []).map(({ name }) => name);
    const place = battles.peek(battle, 'territory')?.name;
    return [{ battle: battle.name, line: headline(battles, battle), place, players, stories: [] }];
  });
  const table = (closing ? standingsOf(closing, new Map(), tallies) : []).flatMap(({ rank, player, territories }) =>
    rank ? [{ rank, name: player, players: [player], score: `${territories} territories`, detail: '' }] : [],
  );
  const isLast = winnersOf(campaign).length > 0 && turn >= campaign.turn - 1;
  return {
    campaign: campaignName(campaign),
    turn,
    title: `${campaignName(campaign)}: turn ${namedTurn(campaign, turn) ?? turn}`,
    headline: table[0] ? `${table[0].name} leads` : 'A quiet turn',
    paragraph: '',
    games,
    changes: linesOf(events, 'land'),
    captures: [],
    table,
    next: { games: linesOf(events, 'owed'), notes: next ? [outlookOf(next)].filter(Boolean) : [] },
    honours: isLast ? storyOf(campaign).map((text) => ({ title: 'In figures', text })) : undefined,
    full: [...newsOf(events), { heading: 'Orders', lines: linesOf(events, 'orders') }].filter(({ lines }) => lines[0]),
  };
}
