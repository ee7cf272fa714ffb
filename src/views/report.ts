import { gameOwed } from '../actions/end-turn.js';
import type { Entry } from '../actions/log/entry.js';
import { renamingsIn } from '../actions/mentions.js';
import { battleName, openBattles, turnsLate } from '../campaign/battles.js';
import { describeRoll } from '../campaign/dice.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { sidesOf } from '../campaign/sides.js';
import type { Change } from '../tables/change.js';
import { unique } from '../tables/collections.js';
import { wordsOf } from '../tables/phrase.js';
import type { Column } from '../tables/schema.js';
import { fold } from '../tables/spelling.js';
import { count, list, shorten } from '../tables/words.js';
import { delayText } from './delay.js';
import { bullet, inParts, plain } from './markdown.js';
import { outlookOf, winnersOf } from './race.js';
import { standingLines } from './report-standings.js';
import { campaignName } from './scene.js';
import { storyOf } from './story.js';

function battlesOf({ battles }: OpenCampaign, changes: Change[], turn: number, then: OpenCampaign): string[] {
  const stillOwed = new Set(openBattles(then.battles).map((battle) => battles.find(then.battles.label(battle))));
  const closed = new Set(
    changes
      .filter(({ sheet, column }) => sheet === battles.spec.sheet && column === 'Status')
      .map(({ row }) => battles.find(row)),
  );
  return battles.rows
    .filter((battle) => ['Resolved', 'Cancelled'].includes(battles.peek(battle, 'status') ?? ''))
    .filter((battle) => !stillOwed.has(battle) && (closed.has(battle) || battles.peek(battle, 'turn') === turn))
    .map((battle) => {
      const late = turnsLate(battles, battle, turn);
      const when = late ? ` (${delayText(late)})` : '';
      return `${battleName(battles, battle)}${when}: ${battles.peek(battle, 'result') || battles.peek(battle, 'status')}`;
    });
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

function rollsIn(entries: readonly Entry[]): string[] {
  return entries
    .flatMap(({ recording }) => recording?.answers ?? [])
    .flatMap(({ test, option, rolled }) =>
      test
        ? [`${describeRoll(test.by, test, Number(wordsOf(option)))}${rolled?.length ? '' : ' It was typed in.'}`]
        : [],
    );
}

function winnerLines(campaign: OpenCampaign, winners: readonly string[]): string[] {
  const sides = sidesOf(campaign);
  return winners.flatMap((name) => {
    const side = sides.find((other) => fold(other.name) === fold(name));
    const who = side?.isTeam ? `${name} (${list(side.players)})` : name;
    const land = side && `, with a Value of ${side.value} in ${count(side.territories, 'territory', 'territories')}`;
    return bullet(`${who} ${winners.length > 1 ? 'shares the win' : 'wins the campaign'}${land ?? ''}.`);
  });
}

/**
 * A turn's news in Markdown, in parts short enough for a chat. `entries` are its actions that stand, oldest first.
 * The standings and the games owed are those of `then`.
 */
export function turnReport(campaign: OpenCampaign, turn: number, entries: readonly Entry[], then = campaign): string[] {
  const changes = entries
    .filter((entry) => !renamingsIn(campaign, entry.changes).length)
    .flatMap((entry) => entry.changes);
  const section = (heading: string, [first, ...rest]: string[]): string[] =>
    first ? [`\n## ${heading}\n${first}`, ...rest] : [];
  const bullets = (sentences: string[], none?: string): string[] =>
    sentences.length || !none ? sentences.flatMap(bullet) : [none];
  const owed = openBattles(then.battles).map((battle) => gameOwed(then, battle));
  const title = `# ${plain(shorten(campaignName(campaign), 200))}: turn ${turn}`;
  const fought = battlesOf(campaign, changes, turn, then);
  const news = [
    ...section('Battles', bullets(fought, 'None has been fought.')),
    ...section('Land', bullets(reasonsFor(campaign, changes, 'land'), 'None has changed hands.')),
    ...section('Banners raised and lost', bullets(reasonsFor(campaign, changes, 'banners'))),
    ...section('Dice', bullets(rollsIn(entries))),
  ];
  const winners = winnersOf(campaign);
  // Turn moves on when a campaign ends, so the last turn is the one before.
  if (winners.length && turn >= campaign.turn - 1) {
    return inParts([
      title,
      ...section(winners.length > 1 ? 'The winners' : 'The winner', winnerLines(campaign, winners)),
      ...(turn < campaign.turn || fought.length ? news : []),
      ...section('Final standings', standingLines(campaign)),
      ...section('The campaign in figures', bullets(storyOf(campaign))),
      ...section('Games owed', bullets(owed)),
    ]);
  }
  const outlook = then === campaign && outlookOf(campaign);
  return inParts([
    title,
    ...news,
    ...section(turn < then.turn ? `Standings in turn ${then.turn}` : 'Standings', standingLines(then)),
    ...(outlook ? [`\n${plain(shorten(outlook, 900))}`] : []),
    ...section('Games owed', bullets(owed, 'None.')),
  ]);
}
