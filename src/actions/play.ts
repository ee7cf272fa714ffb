// Runs one command on one reading of the campaign. Nothing is written here.

import { battleName, hasVerdict, openBattles } from '../campaign/battles.js';
import { type OpenCampaign, openCampaign } from '../campaign/open-campaign.js';
import { battleOf, pendingAbout, pendingOf } from '../campaign/procedure/pending-action.js';
import { playersOf } from '../campaign/procedure/sides.js';
import { type Answer, isAbout, notYours, type PendingAction } from '../campaign/referee/question.js';
import type { Asked } from '../campaign/referee/referee.js';
import { type AnswerSource, type Run, Unanswered } from '../campaign/referee/referee.js';
import type { Ruleset } from '../campaign/ruleset.js';
import { type Battle, type Player, ROLES, type Sides } from '../campaign/schema/tables.js';
import { type Command, digest, type Entry, type Plan } from '../history/log/entry.js';
import { recordingOf } from '../history/log/recording.js';
import type { Past, Scene } from '../history/past/stage.js';
import { entryFor, type HandEdits, handEditsOf, ruleColumnsOf } from '../history/record/edits.js';
import { reasonsIn, turnSoFar } from '../history/record/events.js';
import { positionDigest } from '../history/record/position.js';
import { landFacts } from '../house-rules/tags.js';
import { once, unique } from '../tables/collections.js';
import type { Mention } from '../tables/phrase.js';
import { attempt, describeProblem, Refusal, refuseOutright } from '../tables/problem.js';
import { firstLines } from '../tables/words.js';
import { ACTIONS, actionNamed } from './commands.js';
import { openGames } from './common/games.js';
import { pageIds } from './common/page-ids.js';
import type { Action, Actor, Context, Effects, Waiting } from './core/action.js';
import { AnswerSheet } from './core/answer-sheet.js';
import type { Reading } from './core/store.js';
import type { Vault } from './core/vault.js';

/** All that a run knows of the world. */
export interface World extends Reading, Scene {
  rulesets: readonly Ruleset[];
  vault?: Vault;
  /** The answers that are stored for a pending action. */
  recall?(pending: PendingAction): Answer[];
  /** Only the rolls among them, for an action that a correction plays again. */
  rolls?(pending: PendingAction): Answer[];
  /** Gives the rolls that Marchwarden makes, or a program's answers. */
  source?(campaign: OpenCampaign, isAgreed: () => boolean): AnswerSource;
  /** A program gives the answers, and is offered no option that only people need. */
  isProgram?: boolean;
  /** Its upgrade is not written yet, so nothing has been edited since. */
  isUpgrading?: boolean;
}

export interface Play {
  actor: Actor;
  command: Command;
  answers?: readonly Answer[];
  id?: string;
  mayAsk?: boolean;
  /**
   * `asked` for by its actor, whose right to it is checked; `led to` by another action of theirs; or run `again`, as
   * when it is pending or is being corrected.
   */
  reason: 'asked' | 'led to' | 'again';
  check?: (context: Context) => void;
}

export interface Outcome extends Run, Effects {
  campaign: OpenCampaign;
  action: Action;
  /** With the battle that it turned out to mean, so that a later run is about the same one. */
  command: Command;
  battle?: Battle;
  pending?: PendingAction;
  /** Undefined for the organiser. */
  player?: Player;
  /** A step that has to be applied first. Nothing else has been run. */
  first?: Command;
  /** The edits by hand that have to be logged before it. */
  handEdits?: HandEdits;
  /** What its rolls belong to, whatever its battle is called. */
  subject?: string;
  /** Missing while a question waits. */
  plan?: Plan;
}

/** The link is no one's, or its player has retired or is a non-player. A page is told no more than that. */
export class NoSuchLink extends Error {}

/** What the sender of a request saw has changed. */
export class Stale extends Refusal {}

const PASSED_OVER_SHOWN = 3;
const ONLY_FOR = {
  organiser: 'only for the organiser',
  players: 'done on a player’s own page',
  'no one': 'only a step of another action',
};

/** The actor's row. Undefined for the organiser. */
function playerOf(campaign: OpenCampaign, actor: Actor): Player | undefined {
  if (actor === 'organiser') return undefined;
  if ('page' in actor) {
    const [player] = [...pageIds(campaign)].find(([, id]) => id === actor.page) ?? [];
    if (!player || campaign.players.peek(player, 'retired') !== null || campaign.players.peek(player, 'nonPlayer'))
      throw new NoSuchLink();
    return player;
  }
  const player =
    campaign.players.find(actor.player) ?? refuseOutright(`There is no player "${actor.player}" in this campaign.`);
  return player.retired === null ? player : refuseOutright(`${player.name} has retired from this campaign.`);
}

/** For playing logged actions again. They meet the rolls that they met before, and nothing else of today. */
export function pastOf({ rulesets, log, rolls, standing, isProgram }: Omit<World, 'book'>): Past {
  return {
    rulesets,
    standing: standing ?? (() => log().actions(true)),
    play: (book, command, answers, scene) =>
      play(
        { book, rulesets, log, isProgram, recall: rolls, turnSoFar: { happenings: [], isFirst: false }, ...scene },
        { actor: 'organiser', command, answers, reason: 'again' },
      ),
  };
}

function variantsOf({ variants = [] }: Action, args: Record<string, unknown>): string[] {
  return variants.filter((flag) => args[flag]);
}

function pendingFor(
  campaign: OpenCampaign,
  action: Action,
  command: Command,
  battle: Battle | undefined,
): PendingAction {
  if (!action.about) return pendingOf(campaign, action, battle, variantsOf(action, command));
  const rows = Object.entries(action.about.sheets).flatMap(([name, sheet]) =>
    command[name] ? [[sheet, command[name]]] : [],
  );
  return pendingAbout(campaign, action, Object.fromEntries(rows));
}

/** What rolls belong to: a turn, or a game, which is known by who meets where and how often they have before. */
function subjectOf(
  campaign: OpenCampaign,
  { action: name, player: taker = '' }: Command,
  battle: Battle | undefined,
): string {
  const { battles, turn } = campaign;
  if (!battle) return digest(`${name} ${turn}${taker}`);
  const meeting = (row: Battle, sides: Sides): string =>
    JSON.stringify([
      battles.peek(row, 'territory')?.name,
      ROLES.flatMap((role) => sides[role].map((player) => player.name)).sort(),
    ]);
  const own = meeting(battle, playersOf(campaign, battle));
  const earlier = battles.rows.filter(
    (row) =>
      row !== battle &&
      hasVerdict(battles, row) &&
      meeting(row, {
        attacker: battles.peek(row, 'attackedBy') ?? [],
        defender: battles.peek(row, 'defendedBy') ?? [],
      }) === own,
  );
  return digest(`${name} ${own} ${earlier.length}`);
}

/** The commands that take up the actions which are pending on the Answers sheet. */
export function pendingCommands(
  answers: AnswerSheet,
): { command: Command; action: Action; pending: PendingAction; battle?: Battle }[] {
  return answers.pendingKeys().flatMap((key) => {
    const [action, battle] = [ACTIONS.find(({ name }) => name === key[0]), battleOf(answers.campaign, key)];
    if (!action?.waits) return [];
    const flags = variantsOf(action, Object.fromEntries(key.slice(3).map((flag) => [flag, true]))).map((flag) => [
      flag,
      true,
    ]);
    const rows = Object.entries(action.about?.sheets ?? {}).map(([name, sheet]) => [
      name,
      (key[2] as Mention)?.[sheet as string],
    ]);
    const args = Object.fromEntries([...flags, ...rows.filter(([, row]) => row)]);
    const command = { ...action.waits, ...args, action: action.name, ...(battle && { battle: battle.name }) };
    return [{ command, action, battle, pending: pendingFor(answers.campaign, action, command, battle) }];
  });
}

/** Each pending action is run again, since an edit by hand may have changed its questions. Nothing is rolled. */
function waitingIn({ book, rulesets, log }: World): Waiting[] {
  const answers = AnswerSheet.apart(book, rulesets);
  const recall = (pending: PendingAction): Answer[] => answers.recall(pending);
  const world: World = {
    book,
    rulesets,
    log,
    recall,
    rolls: (pending) => recall(pending).filter(({ rolled }) => rolled),
  };
  return pendingCommands(answers).map(({ command, action, battle, pending }) => {
    const unanswered =
      attempt(() => play(world, { actor: 'organiser', command, reason: 'again', mayAsk: true }))?.unanswered ?? [];
    return {
      ...pending,
      command,
      questions: unanswered.map(({ asked }) => ({
        ...asked,
        id: digest(JSON.stringify([pending.key, asked.question.key])),
      })),
      isAgreed: !!attempt(() => action.isAgreed?.(answers.campaign, battle as Battle)),
    };
  });
}

export function contextOf(
  world: World,
  campaign: OpenCampaign,
  { actor, id, mayAsk = false }: Pick<Play, 'actor' | 'id' | 'mayAsk'>,
): Context {
  const isUnknowable = world.isUpgrading || world.turnSoFar;
  const handEdits = once(
    (): HandEdits => (isUnknowable ? { changes: [], digests: ['', ''] } : handEditsOf(campaign, world.log())),
  );
  const edited = (): Entry[] => {
    const entry = entryFor(handEdits(), campaign.turn);
    return entry ? [{ ...entry, number: (world.log().tail?.latest() ?? 0) + 1 }] : [];
  };
  const past = pastOf(world);
  return {
    campaign,
    handEdits,
    turnSoFar: once(() => {
      const { happenings, isFirst } = world.turnSoFar ?? turnSoFar(world.log().standing(true), campaign.turn);
      return { happenings: [...happenings, ...edited()], isFirst };
    }),
    player: playerOf(campaign, actor),
    id,
    mayAsk,
    vault: world.vault,
    log: world.log,
    past: {
      ...past,
      *standing() {
        yield* edited();
        yield* past.standing();
      },
    },
    games: once(() => openGames(campaign)),
    waiting: once(() => waitingIn(world)),
  };
}

/** Whether the action is for this kind of actor at all. */
export function isFor({ who }: Action, { player }: Context): boolean {
  return who === 'anyone' || who === (player ? 'players' : 'organiser');
}

/** What a request carries to show what its sender saw. Undefined if that does not matter to the action. */
export function seenBy(action: Action, context: Context, args: Record<string, unknown>): string | undefined {
  return action.sees && digest(JSON.stringify([action.name, action.sees(context, args)]));
}

function requireAllowed(action: Action, context: Context, { seen, ...args }: Command): void {
  if (!isFor(action, context)) refuseOutright(`${action.title} is ${ONLY_FOR[action.who as keyof typeof ONLY_FOR]}.`);
  const isStale = seen !== undefined && action.sees && seen !== seenBy(action, context, args);
  // A blank `seen` comes from no offer, so its sender is better told why there was none.
  const objection = !(isStale && seen) && action.objection?.(context, args);
  if (objection) refuseOutright(objection);
  if (!isStale) return;
  const now = action.stale?.(context, args) ?? 'Look again, and repeat it if you still want it.';
  throw new Stale([
    { message: `${action.title} was not done, because something has changed since you looked. ${now}` },
  ]);
}

function planOf(outcome: Outcome, { turn, ...request }: { turn: number; id?: string; open: string[] }): Plan {
  const { campaign, action, command, player, undone, recorded, reveals, handEdits, adopts } = outcome;
  const { draft, referee } = campaign;
  const { changes, headers } = draft.edits(undone ? 'before' : 'after');
  const asked = { ...request, command, player: player?.name };
  if (action.logged !== 'undoable') {
    // A note is one event, so all its cells have one reason. A reveal's story is a preview, which names no order.
    const why = referee.story.join(' ');
    return {
      action: action.title,
      turn,
      summary: referee.story,
      secret: reveals,
      recording: recordingOf(campaign, { ...asked, open: [], note: true }, []),
      // Reported is all that some notes write. Unless it is logged, a run that died before it would pass for finished.
      changes: reveals ? changes : changes.map((change) => ({ ...change, why, logged: true })),
      headers,
    };
  }
  const { inputs, events, ...more } = recorded ?? {};
  const digests =
    handEdits && ([handEdits.digests[adopts === undefined ? 1 : 0], positionDigest(campaign)] as [string, string]);
  const ruleColumns = digests && ruleColumnsOf(campaign);
  const reasons = undone ? undefined : reasonsIn(campaign, changes);
  const passedOver = [...draft.passedOver.values()].map(
    (problem) => `Left out of this ruling: ${describeProblem(problem)}`,
  );
  return {
    action: action.title,
    turn,
    summary: [...referee.story, ...firstLines(passedOver.sort(), PASSED_OVER_SHOWN)],
    undoes: undone?.number,
    recording: {
      ...recordingOf(campaign, { ...asked, ...more, digests, ruleColumns, reasons }, inputs),
      events,
    },
    changes,
    headers,
  };
}

/** An option is a territory if it mentions one and nothing else, whatever else may have the same name. */
function tellOfLand(campaign: OpenCampaign, { question, optionAt }: Asked): void {
  const land = question.options.map((_, i) => {
    const [part, more] = optionAt(i);
    const name = typeof part === 'object' && !more ? part.Territories : undefined;
    const territory = name === undefined ? undefined : campaign.territories.find(name);
    return territory ? landFacts(campaign, territory) : null;
  });
  if (land.some(Boolean)) question.land = land;
}

/** Runs a command as far as the answers go, or throws a Refusal. The outcome says what would be written. */
export function play(world: World, given: Play): Outcome {
  const { seen: _seen, ...command } = given.command;
  const action = actionNamed(command.action);
  const campaign = openCampaign(world.book, world.rulesets, given.answers);
  const { turn, referee, battles } = campaign;
  battles.dueNames = world.battleNames;
  referee.declining = world.isProgram ? 'if answered' : world.turnSoFar ? 'if asked' : 'always';
  const context = contextOf(world, campaign, given);
  const { player } = context;
  const outcome: Outcome = { campaign, action, command, player, answered: referee.answered, unanswered: [], spare: [] };
  const open = (attempt(() => openBattles(battles)) ?? []).map((battle) => battleName(battles, battle));
  if (given.reason === 'asked') {
    requireAllowed(action, context, given.command);
    given.check?.(context);
  }
  if (given.reason !== 'again' && action.logged === 'undoable') outcome.handEdits = context.handEdits();
  referee.source = world.source?.(campaign, () => !!action.isAgreed?.(campaign, outcome.battle as Battle));
  try {
    const named = action.battle?.(context, command);
    if (named) [command.battle, outcome.battle] = [named.name, named.battle];
    action.about?.settle(context, command);
    // What it is about is part of the command now.
    referee.answered.length = 0;
    outcome.first = given.reason === 'again' ? undefined : action.first?.(context, command);
    if (outcome.first) return outcome;
    outcome.pending = action.waits && pendingFor(campaign, action, command, outcome.battle);
    if (outcome.pending && world.recall) {
      outcome.subject = world.turnSoFar ? '' : subjectOf(campaign, command, outcome.battle);
      referee.recall(world.recall(outcome.pending));
    }
    Object.assign(outcome, action.run(context, command, outcome.battle as Battle));
    referee.join();
    outcome.plan = planOf(outcome, { turn, id: given.id, open });
  } catch (error) {
    // A refusal that comes after a question may rest on that being unanswered.
    const isQuestion = error instanceof Unanswered;
    if (!isQuestion && !(error instanceof Refusal && referee.waiting().length)) throw error;
    outcome.unanswered = unique([...referee.waiting(), ...(isQuestion ? [error] : [])]);
    for (const { asked } of outcome.unanswered) tellOfLand(campaign, asked);
  }
  const met = [
    ...referee.answered.map(({ question }) => question),
    ...outcome.unanswered.map(({ asked }) => asked.question),
  ];
  for (const question of player ? met : []) {
    if (!given.answers?.some((answer) => isAbout(answer, question))) continue;
    if (question.player !== player?.name) refuseOutright(notYours(question));
    if (question.dice && action.mayBeFinal) refuseOutright('No one else sees this roll, so Marchwarden makes it.');
  }
  return { ...outcome, spare: referee.spare() };
}
