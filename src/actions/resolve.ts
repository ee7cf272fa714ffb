import { RESOLVING } from '../campaign/procedure/pending-action.js';
import { sideOf } from '../campaign/procedure/sides.js';
import { refuseIfWon } from './common/ending.js';
import { eachGame, gameNow, isConfirmed, questionsAbout, requireGame, seenOfGame } from './common/games.js';
import { pickBattle } from './common/pick-battle.js';
import { ruleOn } from './common/ruling.js';
import { defineAction, textArgument } from './core/action.js';

export const resolveBattle = defineAction({
  ...RESOLVING,
  help: 'Resolve a battle; without a name, the one that is open',
  args: { battle: textArgument('The battle. Without it, the one that is open, or a question.') },
  who: 'anyone',
  logged: 'undoable',
  menu: { place: 1 },
  waits: {},
  // The score form leads here, so a button is needed only for a result that has all its answers.
  offers: (context) =>
    eachGame(context)
      .filter(({ game }) => game.state === 'settled' && !questionsAbout(context, game).length)
      .map((offer) => ({ ...offer, label: 'Apply Result' })),
  sees: (context, { battle }) => seenOfGame(context, battle),
  stale: gameNow,
  objection(context, { battle }) {
    if (!context.player) return false;
    const { sides, report } = requireGame(context, battle);
    return (
      !(sideOf(sides, context.player) && report?.state === 'confirmed') &&
      `${battle} can be applied only by the organiser, or by those who fought it once its result is confirmed.`
    );
  },
  battle: ({ campaign }, { battle }) => pickBattle(campaign, 'resolve', battle),
  first: ({ campaign }) => void refuseIfWon(campaign),
  run: ({ campaign }, _, battle) => ruleOn(campaign, battle),
  isAgreed: isConfirmed,
});
