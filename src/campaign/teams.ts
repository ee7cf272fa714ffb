// A team is named by its players' Team cells, and needs no row on the Teams sheet.

import { isBlank, isDate, quote, textOf } from '../tables/cell.js';
import { unique } from '../tables/collections.js';
import type { Draft } from '../tables/draft.js';
import { dateFault, Fault, type Kind } from '../tables/kinds.js';
import { Names } from '../tables/names.js';
import { tidy } from '../tables/spelling.js';
import type { Table } from '../tables/table.js';
import { list, type Named } from '../tables/words.js';
import type { HouseRow } from './schema/house-tables.js';
import type { Holder, Player } from './schema/tables.js';

export type Team = Named;
type TeamRow = HouseRow<'teams'>;

export class Factions {
  private readonly known = new Names<Team>();
  private readonly teams = new Set<Holder>();
  private isRead = false;

  constructor(private readonly draft: Draft) {}

  /** Every team that has a row or a player. */
  get names(): Names<Team> {
    if (this.isRead) return this.known;
    const [table, players] = [this.table, this.players];
    this.isRead = true;
    for (const row of table.rows) this.called(table.label(row));
    for (const player of players.rows) this.called(players.peek(player, 'team') ?? '');
    return this.known;
  }

  all(): Team[] {
    return this.names && [...this.teams];
  }

  isTeam(holder: Holder): boolean {
    return this.teams.has(holder);
  }

  of(player: Player): Team | undefined {
    return this.called(player.team);
  }

  /** In name order, without those who have retired. */
  members(team: Team): Player[] {
    const { players } = this;
    return players.rows.filter(
      (player) => this.called(players.peek(player, 'team') ?? '') === team && !players.peek(player, 'retired'),
    );
  }

  rowOf(team: Team): TeamRow | undefined {
    return this.table.find(team.name);
  }

  /** Makes the row if there is none. */
  rowFor(team: Team): TeamRow {
    return this.rowOf(team) ?? this.table.add({ name: team.name });
  }

  private called(name: string): Team | undefined {
    if (!name) return undefined;
    const [found] = this.names.all(name);
    if (found) return found;
    const team = this.table.find(name) ?? { name: tidy(name) };
    this.known.add(name, team);
    this.teams.add(team);
    return team;
  }

  private get table(): Table<TeamRow> {
    return this.draft.table('teams');
  }

  private get players(): Table<Player> {
    return this.draft.table('players');
  }
}

/** The kind of Owner, where land is held by teams. */
export function teamLink(factions: () => Factions): Kind<Team | null> {
  return {
    input: { type: 'name', tables: ['teams'] },
    read(cell) {
      if (isBlank(cell)) return null;
      if (isDate(cell)) return dateFault();
      const { names } = factions();
      const [team, other] = unique(names.meant(textOf(cell)));
      if (team && !other) return team;
      const near = names.suspects(textOf(cell));
      const fix =
        near !== 'any' && near.length
          ? `Did you mean ${list(near, 'or', 3)}?`
          : 'Land is held by teams, so name one from Teams or from the Team column of Players.';
      return new Fault(`has ${quote(cell)}, which is no team. ${fix}`, near);
    },
    write: (team) => team?.name ?? '',
  };
}
