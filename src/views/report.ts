import { gameOwed } from '../actions/end-turn.js';
import type { Entry } from '../actions/log/entry.js';
import { renamingsIn } from '../actions/mentions.js';
import { battleName, openBattles } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Change } from '../tables/change.js';
import { unique } from '../tables/collections.js';
import type { Column } from '../tables/schema.js';
import { count, shorten } from '../tables/words.js';
import { bullet, inParts, plain } from './markdown.js';
import { campaignName } from './scene.js';
import { type Standing, standingsOf } from './standings.js';

function battlesOf({ battles }: OpenCampaign, changes: Change[], turn: number): string[] {
  const closed = new Set(
    changes
      .filter(({ sheet, column }) => sheet === battles.spec.sheet && column === 'Status')
      .map(({ row }) => battles.find(row)),
  );
  return battles.rows
    .filter((battle) => ['Resolved', 'Cancelled'].includes(battles.peek(battle, 'status') ?? ''))
    .filter((battle) => closed.has(battle) || battles.peek(battle, 'turn') === turn)
    .map(
      (battle) => `${battleName(battles, battle)}: ${battles.peek(battle, 'result') || battles.peek(battle, 'status')}`,
    );
}

/** The reasons that the Log gives for changes to the columns that are news of this kind. */
function reasonsFor({ ruleset }: OpenCampaign, changes: Change[], kind: Column['reportedUnder']): string[] {
  const newsworthy = Object.values(ruleset.tables).flatMap(({ sheet, columns }) =>
    Object.values(columns)
      .filter(({ reportedUnder }) => reportedUnder === kind)
      .map(({ header }) => `${sheet}\n${header}`),
  );
  return unique(
    changes.filter(({ sheet, column }) => newsworthy.includes(`${sheet}\n${column}`)).map(({ why }) => why),
  );
}

function standingLine({ rank, player, territories = 0, value, strength, banners, won, drawn, lost }: Standing): string {
  const figures = [
    count(territories, 'territory', 'territories'),
    value !== undefined && value !== territories && `value ${value}`,
    strength !== undefined && `strength ${strength}`,
    banners !== undefined && count(banners, 'banner'),
  ];
  return `${rank}. **${plain(player)}**: ${figures.filter(Boolean).join(', ')}; won ${won}, drew ${drawn}, lost ${lost}`;
}

/** A turn's news in Markdown, in parts short enough for a chat. `entries` are its actions that stand, oldest first. */
export function turnReport(campaign: OpenCampaign, turn: number, entries: readonly Entry[]): string[] {
  const changes = entries
    .filter((entry) => !renamingsIn(campaign, entry.changes).length)
    .flatMap((entry) => entry.changes);
  const section = (heading: string, [first, ...rest]: string[]): string[] =>
    first ? [`\n## ${heading}\n${first}`, ...rest] : [];
  const bullets = (sentences: string[], none?: string): string[] =>
    sentences.length || !none ? sentences.flatMap(bullet) : [none];
  const owed = openBattles(campaign.battles).map((battle) => gameOwed(campaign, battle));
  const standings = standingsOf(campaign).filter(({ retired }) => !retired);
  return inParts([
    `# ${plain(shorten(campaignName(campaign), 200))}: turn ${turn}`,
    ...section('Battles', bullets(battlesOf(campaign, changes, turn), 'None has been fought.')),
    ...section('Land', bullets(reasonsFor(campaign, changes, 'land'), 'None has changed hands.')),
    ...section('Banners raised and lost', bullets(reasonsFor(campaign, changes, 'banners'))),
    ...section(turn < campaign.turn ? `Standings in turn ${campaign.turn}` : 'Standings', standings.map(standingLine)),
    ...section('Games owed', bullets(owed, 'None.')),
  ]);
}
