import { pairs, unique } from '../tables/collections.js';
import { LIMITS } from '../tables/limits.js';
import { phrase, phraseOf } from '../tables/phrase.js';
import { refuseSheet } from '../tables/problem.js';
import type { Table } from '../tables/table.js';
import { type Named, thousands } from '../tables/words.js';
import type { Campaign } from './campaign.js';
import { sameKey } from './referee/question.js';
import { type Choice, ORGANISER, type Referee, type Topic } from './referee/referee.js';
import type { Player } from './schema/tables.js';

/** Gives free names such as "Red 3" for a player's new banners. A player's name is not free, since Attacker takes both. */
export function bannerNamer<B extends Named>(banners: Table<B>, player: Named): () => string {
  const stem = player.name.slice(0, LIMITS.nameLength - 10);
  const players = banners.namesOf('players');
  // If both Maße and Masse play, each numbers their own banners.
  const lookUp = players.same(player.name).length > 1 ? 'all' : 'same';
  const isTaken = (name: string): boolean => [banners.names, players].some((names) => names[lookUp](name).length);
  let serial = 0;
  return () => {
    if (banners.listed.length >= LIMITS.banners) {
      refuseSheet(
        banners.tab,
        `There is no room for another banner: the most is ${thousands(LIMITS.banners)}. Delete the rows of some that are gone.`,
      );
    }
    do serial++;
    while (isTaken(`${stem} ${serial}`));
    return `${stem} ${serial}`;
  };
}

/** Every two of these banners that are enemies. */
export function enemyPairs<B extends { player: Player }>(
  campaign: Pick<Campaign, 'enemies'>,
  banners: readonly B[],
): [B, B][] {
  return pairs(banners).filter(([a, b]) => campaign.enemies(a.player, b.player));
}

/** Two banners that could fight, as an option. */
function pairing<B extends Named>([a, b]: [B, B]): Choice & { a: B; b: B } {
  return { name: `${a.name} v ${b.name}`, phrase: phrase`${a} v ${b}`, a, b };
}

/** Picks the two that fight. A player picks among their own, and only a choice between players is the organiser's. */
export function pickPair<B extends Named & { player: Player }>(
  referee: Referee,
  topic: Topic,
  question: string,
  possible: readonly [B, B][],
): { a: B; b: B } {
  const players = unique(possible.flat().map(({ player }) => player));
  if (players.length > 2) return referee.chooseOrDraw(topic, question, possible.map(pairing));
  const forcesOf = (player: Player): B[] => unique(possible.flat()).filter((force) => force.player === player);
  const [chooser, other] = players.filter((player) => forcesOf(player).length > 1);
  const own: Topic | undefined = other && [...topic, other];
  const hasAnswer = (asked: Topic): boolean =>
    referee.spare().some(({ key = '' }) => sameKey(key, JSON.stringify(phraseOf(asked))));
  // An answer from format 2 names the pair outright.
  const theirs =
    other && own && (hasAnswer(own) || !hasAnswer(topic))
      ? referee.choose(other, own, `${question} Pick yours.`, forcesOf(other))
      : undefined;
  return referee.choose(
    chooser ?? ORGANISER,
    topic,
    question,
    possible.filter((pair) => !theirs || pair.includes(theirs)).map(pairing),
  );
}
