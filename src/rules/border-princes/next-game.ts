import { ROLES } from '../../campaign/roles.js';
import { groupBy } from '../../tables/collections.js';
import { mentionOf, phrase, wordsOf } from '../../tables/phrase.js';
import { count } from '../../tables/words.js';
import type { Clash } from './combatants.js';
import type { NextGameUsed } from './next-games-used.js';
import type { Banner, Battle, Campaign, Player } from './tables.js';

/** The banners that get their player's Next Game. A player with several battles opening picks one, as a strand. */
export function assignNextGames({ referee }: Campaign, clashes: readonly Clash[]): Set<Banner> {
  const sides = clashes.flatMap((clash) =>
    ROLES.map((role) => ({ name: clash.territory.name, phrase: phrase`${clash.territory}`, banner: clash[role] })),
  );
  const picked = new Set<Banner>();
  for (const [player, options] of groupBy(sides, ({ banner }) => banner.player)) {
    if (!player.nextGame) continue;
    const question = `Which battle gets your Next Game of ${count(player.nextGame, 'point')}?`;
    referee.apart(player, () => picked.add(referee.choose(player, ['next game', player], question, options).banner));
  }
  return picked;
}

/** Clears a player's Next Game, and gives what the battle must record of it. */
export function spendNextGame({ referee }: Campaign, player: Player): NextGameUsed {
  const points = player.nextGame ?? 0;
  referee.quietly(`${player.name}'s Next Game goes into a battle.`, () => {
    player.nextGame = null;
  });
  return { player: mentionOf(player), points };
}

/** A closed battle has nothing to give back, even if its row is copied or used again. */
export function forgetNextGames({ battles, referee }: Campaign, battle: Battle): void {
  if (!battles.peek(battle, 'nextGameUsed')) return;
  referee.quietly('The battle is closed.', () => battles.clear(battle, 'nextGameUsed'));
}

/** It is added to whatever the player has been given since. A bad cell must not stop a battle from being cancelled. */
export function returnNextGames(campaign: Campaign, battle: Battle): void {
  const { battles, players, referee } = campaign;
  for (const { player: mention, points } of battles.peek(battle, 'nextGameUsed') ?? []) {
    const name = wordsOf([mention]);
    const player = players.find(name);
    const since = player && players.peek(player, 'nextGame');
    const refund = `a Next Game of ${count(points, 'point')}`;
    if (!player || since === undefined) referee.note(`${name} is owed ${refund}. Add it on Players by hand.`);
    else {
      referee.because(`${player.name} gets back ${refund}.`, () => {
        player.nextGame = (since ?? 0) + points || null;
      });
    }
  }
  forgetNextGames(campaign, battle);
}
