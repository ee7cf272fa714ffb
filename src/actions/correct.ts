import { isRetyped } from '../campaign/battle-records.js';
import { battleTitle } from '../campaign/battles.js';
import { type OpenCampaign, openCampaign } from '../campaign/open-campaign.js';
import { ORGANISER } from '../campaign/referee/referee.js';
import type { Battle } from '../campaign/schema/tables.js';
import { type Command, describeEntry, type Entry, isByHand, isCorrection } from '../history/log/entry.js';
import { battleIn, entriesSince } from '../history/past/entries.js';
import { makeLike } from '../history/past/net-change.js';
import { Retelling, type Retold, retellAsLogged } from '../history/past/retelling.js';
import { InTheWay } from '../history/past/rewind.js';
import { eventsOf } from '../history/record/events.js';
import { checkpointOf, LATEST, writeCheckpoint } from '../history/record/records.js';
import { copyTurn } from '../history/record/turns.js';
import { sameCell, textOf } from '../tables/cell.js';
import type { Change } from '../tables/change.js';
import { Detour, problemsOf, refuseOutright } from '../tables/problem.js';
import { count, firstLines, list } from '../tables/words.js';
import {
  type Corrected,
  clearOldReply,
  inputFor,
  refuseBadScore,
  requireRetyped,
  rulingIn,
  stageFor,
} from './common/corrections.js';
import { correctFromToday, correctRecord } from './common/from-today.js';
import { rowNamed } from './common/new-name.js';
import { retypedBattles } from './common/pick-battle.js';
import { type Context, defineAction, flagArgument, textArgument } from './core/action.js';

/** The finished battle of that name; without a name, the one whose score has been retyped, or the one that is picked. */
function pickFinished({ battles, referee }: OpenCampaign, wanted: string | undefined): Battle {
  if (wanted === undefined) {
    const retyped = battles.rows.filter((battle) => isRetyped(battles, battle) && battles.label(battle));
    if (!retyped.length)
      refuseOutright(
        `No finished battle has had its score retyped. Type the right score into its row on ${battles.tab} first.`,
      );
    const key = list(
      retyped.map((battle) => `${battle.name} is ${battleTitle(battles, battle)}`),
      'and',
      6,
    );
    return referee.choose(ORGANISER, ['which battle'], `Which result do you want to correct? ${key}.`, retyped);
  }
  const battle = rowNamed(battles, wanted);
  const fix = battle.status === 'Cancelled' ? 'it was cancelled' : 'it has not been resolved yet. Use Resolve Battle';
  return battle.status === 'Resolved'
    ? battle
    : battles.refuse(battle, 'status', `${battle.name} has no result to correct: ${fix}.`);
}

/** Tells of land that a later action now takes, or no longer takes. It may leave today's map as it was. */
function laterLand(entries: readonly Entry[], retold: readonly Retold[], target: Entry): string[] {
  const owners = ({ changes }: Entry): Change[] =>
    changes.filter(({ sheet, column }) => sheet === 'Territories' && column === 'Owner');
  const taken = (changes: Change[], { row, before, after }: Change): boolean =>
    changes.some((other) => other.row === row && sameCell(other.before, before) && sameCell(other.after, after));
  return retold
    .filter(({ entry }) => entry.number > target.number)
    .flatMap(({ entry }) => {
      const logged = owners(entries.find(({ number }) => number === entry.number) ?? entry);
      return owners(entry)
        .filter((change) => !taken(logged, change))
        .map(
          ({ row, before, after }) =>
            `In turn ${entry.turn}, ${battleIn(entry) ?? entry.action} now has ${row} pass from ${textOf(before) || 'no one'} to ${textOf(after) || 'no one'}.`,
        );
    });
}

function offerFromToday({ battles }: OpenCampaign, battle: Battle, why: string): never {
  const message = `${battle.name} cannot be played again with this score. ${why} It can still be put right from today.`;
  throw new Detour<Command>([battles.problem(battle, 'name', message)], fromToday(battle.name));
}

function fromToday(battle: string | undefined): Detour<Command>['instead'] {
  return {
    command: { action: 'correct', battle, fromToday: true },
    question: 'Put it right from today instead? Later actions then stay as they were played.',
    button: 'Put It Right from Today',
    otherwise: { command: { action: 'correct', battle, recordOnly: true }, button: 'Correct the Record Alone' },
  };
}

/** Makes the campaign what it would have been, had the battle been resolved with the score that is now in its row. */
function playAgain({ campaign, past }: Context, battle: Battle): Corrected {
  const { draft, referee, turn } = campaign;
  const [gap] = problemsOf(() => entriesSince(past.standing(), battle.name));
  if (gap) offerFromToday(campaign, battle, gap.message);
  const { entries, target, before } = entriesSince(past.standing(), battle.name);
  const latest = entries.filter((entry) => battleIn(entry) === battle.name).pop();
  // After a correction that left later actions alone, they may still be played again.
  if (!latest || !isCorrection(latest) || latest.recording?.request.corrects !== undefined)
    requireRetyped(campaign, battle);
  if (!target) offerFromToday(campaign, battle, 'The Log has no entry that resolved it.');
  try {
    const retelling = new Retelling(stageFor(campaign, past), draft.book, entries, before);
    const scores = retelling.correct(target);
    const retold = [
      ...retelling.play(),
      ...retelling.cancelWhatIsStuck(campaign, entries[entries.length - 1] as Entry),
    ];
    const corrected = openCampaign(retelling.book, past.rulesets);
    const isLoggedInFull = entries.every(({ recording }) => recording?.request.digests);
    const plain = openCampaign(
      (!isLoggedInFull && retellAsLogged(past, draft.book, entries)?.book) || draft.book,
      past.rulesets,
    );
    const { told, removed } = referee.because(`The result of ${battle.name} is corrected.`, () => {
      clearOldReply(campaign, battle);
      const net = makeLike(campaign, corrected, plain);
      for (const { entry } of retold) if (entry.action === 'End Turn') copyTurn(campaign, corrected, entry.turn);
      writeCheckpoint(campaign, LATEST, checkpointOf(campaign));
      return net;
    });
    const at = retold.findIndex(({ entry }) => entry.number === target.number);
    const later = retold.slice(at + 1).filter(({ entry }) => !isByHand(entry)).length;
    for (const line of retold[at]?.summary ?? []) referee.note(line);
    referee.note(
      `${later ? `With ${count(later, 'later action')} played again, this` : 'This'} is ${told.length ? 'what changes:' : 'the same on the map as before.'}`,
    );
    for (const line of told) referee.note(`• ${line}`);
    for (const line of [...laterLand(entries, retold, target), ...retelling.casualties]) referee.note(line);
    return {
      corrects: target.number,
      inputs: [...inputFor(campaign, battle, scores), ...removed],
      ruled: rulingIn(campaign, retold[at]?.entry ?? target),
      events: eventsOf(
        corrected,
        retelling.turnSoFar.happenings.filter((happening) => happening.turn >= turn),
      ),
    };
  } catch (error) {
    if (!(error instanceof InTheWay)) throw error;
    refuseBadScore(campaign, battle, target, error);
    const { entry, problems } = error;
    const why = firstLines(
      problems.map(({ message }) => message),
      3,
    ).join(' ');
    // Quoted, because its advice is for someone taking that action, and cannot be followed now.
    const fate = entry.recording
      ? `could no longer happen, and would have been told: “${why}”`
      : `is in the way. ${why}`;
    return offerFromToday(campaign, battle, `${describeEntry(entry)} ${fate}`);
  }
}

export const correctResult = defineAction({
  name: 'correct',
  title: 'Correct Result',
  help: 'Correct a result to the score that is now in its row',
  args: {
    battle: textArgument('The battle. Without it, the one whose score has been retyped, or a question.'),
    fromToday: flagArgument('Put it right from today, and leave later actions as they were played.'),
    recordOnly: flagArgument('Correct the record and the standings, and leave the map as it is.'),
  },
  who: 'organiser',
  logged: 'undoable',
  menu: { under: 'Check and Correct' },
  waits: {},
  variants: ['fromToday', 'recordOnly'],
  instead: (args) => (args.fromToday || args.recordOnly || !args.battle ? undefined : fromToday(args.battle)),
  offers: ({ campaign }) =>
    retypedBattles(campaign).map(({ name }) => ({ args: { battle: name }, about: { kind: 'finished', name } })),
  battle({ campaign }, { battle: wanted }) {
    const battle = pickFinished(campaign, wanted);
    return { name: battle.name, battle };
  },
  run(context, args, battle) {
    if (args.fromToday && args.recordOnly)
      refuseOutright('Correct a result from today, or its record alone, but not both.');
    context.handEdits();
    return {
      recorded: (args.recordOnly ? correctRecord : args.fromToday ? correctFromToday : playAgain)(context, battle),
    };
  },
});
