// The one way in. Every face sends its commands here as the real actor, and nothing else writes to the campaign.

import { type OpenCampaign, openCampaign } from '../campaign/open-campaign.js';
import type { Player } from '../campaign/schema/tables.js';
import type { Command } from '../history/log/entry.js';
import { once, unique } from '../tables/collections.js';
import { attempt, causeOf, describeProblem } from '../tables/problem.js';
import { firstLines, list } from '../tables/words.js';
import { advance, refusal, takeUpAnswers, writeUpgrade } from './advance.js';
import { ACTIONS, actionNamed, checkCommand } from './commands.js';
import type { Context } from './core/action.js';
import type { Face, Step, Submission } from './core/step.js';
import type { OpenStore, Store } from './core/store.js';
import type { Script } from './luck.js';
import { bestEffort, type Job, type Pass, worldOf } from './pass.js';
import { contextOf, NoSuchLink } from './play.js';

const REASONS_TOLD = 8;

export function contextAfter(
  store: Store,
  opened: OpenStore,
  job: Pick<Job, 'actor' | 'id'>,
  campaign = openCampaign(opened.book, store.rulesets),
): Context {
  return contextOf(worldOf(store, opened), campaign, job);
}

/** What an earlier try of this request did. Undefined if there was none. */
function earlierTry(store: Store, job: Job, notices: string[]): string[] | undefined {
  const action = actionNamed(job.command.action);
  if (job.id === undefined || !(job.confirmed || action.instant || action.mayBeFinal)) return undefined;
  const opened = store.open();
  notices.push(...opened.notices);
  const reasons = opened.log.reasonsFor(job.id) ?? (action.hasTaken?.(contextAfter(store, opened, job)) && []);
  return reasons
    ? [`${action.title} had gone through already, so it was not done again.`, ...firstLines(reasons, REASONS_TOLD)]
    : undefined;
}

/** The campaign as a pass has left it. Its draft will do, unless names have changed under what it had already read. */
function campaignAfter({ store, opened, outcome }: Pass): OpenCampaign {
  const { campaign, plan, undone, recorded, action } = outcome;
  const isSpoilt =
    action.logged !== 'undoable' || undone || recorded || plan?.changes.some(({ naming, added }) => naming && !added);
  return isSpoilt ? openCampaign(opened.book, store.rulesets) : campaign;
}

function followUpOf(command: Command, context: Context, { script }: Job): Command | undefined {
  const due = (): Command | undefined => {
    const action = script?.staysSealed ? undefined : ACTIONS.find((other) => other.isDue?.(context));
    return action && { action: action.name };
  };
  return attempt(() => actionNamed(command.action).next?.(context, command) || due());
}

/** What a follow-up that could not be finished is waiting for. */
export function waitingFor(step: Step, reader?: Player): string[] {
  if (step.status === 'refused') return step.problems.map(describeProblem);
  if (step.status !== 'question') return [];
  const deciders = (step.together ?? [step])
    .map(({ question }) => question.player ?? 'the organiser')
    .map((name) => (name === (reader?.name ?? 'the organiser') ? 'you' : name));
  return [`${step.title} now waits for an answer from ${list(unique(deciders))}.`];
}

/** Takes each action that follows a finished one, with no preview, and adds its story. False if one was left unfinished. */
function followUp(store: Store, job: Job, done: Step & { status: 'done' }, applied: Pass[]): boolean {
  const { actor, face, id } = job;
  for (let { command } = done; ; ) {
    const last = applied[applied.length - 1];
    const context = attempt(() => contextAfter(store, last?.opened ?? store.open(), job, last && campaignAfter(last)));
    const next = context && followUpOf(command, context, job);
    if (!next) return true;
    const step = advance(
      store,
      { actor, face, id, command: next, confirmed: true, reason: 'led to' },
      done.notices,
      applied,
    );
    if (step.status === 'refused')
      done.notices.push(`${actionNamed(next.action).title} could not follow.`, ...waitingFor(step, context.player));
    else
      done.summary = [...done.summary, ...(step.status === 'done' ? step.summary : waitingFor(step, context.player))];
    if (step.status !== 'done') return false;
    command = step.command;
  }
}

/** The action stands by now, so a failure in finding what follows it is a notice, and never a refusal. */
function tryFollowUp(store: Store, job: Job, done: Step & { status: 'done' }, applied: Pass[]): boolean {
  try {
    return followUp(store, job, done, applied);
  } catch (error) {
    if (error instanceof NoSuchLink) throw error;
    done.notices.push(`It is done, but what follows it could not be started. ${causeOf(error)}`);
    return false;
  }
}

/** Brings the pending questions and the drawn sheets up to date with what has been written. Gives notes. */
function tidyUp(applied: readonly Pass[], endedInWrite: boolean): string[] {
  const last = applied[applied.length - 1];
  if (!last || applied.every(({ outcome }) => outcome.action.logged === 'no' && !outcome.plan?.changes.length))
    return [];
  const { store, job, notices } = last;
  let [opened, campaign] = [last.opened, once(() => campaignAfter(last))];
  const notes: string[] = [];
  bestEffort(last, 'The questions that wait could not be brought up to date.', () => {
    if (!endedInWrite) opened = store.open(true);
    const told = takeUpAnswers(store, job.face, opened.book);
    notices.push(...(told ?? []));
    if (told) opened = store.open(true);
    if (opened !== last.opened) campaign = once(() => openCampaign(opened.book, store.rulesets));
  });
  const sameOrders = applied.every(({ outcome }) => outcome.battle && !outcome.campaign.draft.opened('orders'));
  // Of the notes, only a battle's row shows on the map.
  const onlyThisTurn = applied.every(
    ({ outcome }) =>
      outcome.action.logged !== 'undoable' && !['enter-battle', 'played', 'accept'].includes(outcome.action.name),
  );
  notes.push(...opened.redraw(campaign, notices, { sameOrders, onlyThisTurn }));
  if (applied.some(({ outcome }) => outcome.action.name === 'run-orders'))
    bestEffort({ opened, notices }, 'The Orders sheet could not be made.', () => notes.push(...opened.offerOrders()));
  return notes;
}

function take(store: Store, job: Job): Step {
  const [notices, applied]: [string[], Pass[]] = [[], []];
  const takeLocked = (): Step => {
    const repeated = earlierTry(store, job, notices);
    const step: Step = repeated
      ? { status: 'done', command: job.command, summary: repeated, notes: [], notices, repeated: true }
      : advance(store, job, notices, applied);
    const notes = tidyUp(applied, step.status === 'done' && tryFollowUp(store, job, step, applied));
    if (step.status === 'done') step.notes = notes;
    return Object.assign(step, applied.some(({ outcome }) => outcome.reveals) && { revealed: true });
  };
  try {
    job.command = checkCommand(job.command);
    return store.locked(takeLocked);
  } catch (error) {
    return refusal(error, notices);
  }
}

/**
 * Takes a command, or answers to its questions, from someone. It reads the sheets under the lock, and runs the command
 * again: as far as a question, a preview, or the write. Throws NoSuchLink, and gives every other trouble as a step.
 */
export function submit(
  store: Store,
  { actor, face, command, answers, forget, confirmed, id, check }: Submission,
): Step {
  return take(store, { actor, face, command, answers, forget, confirmed, id, check, reason: 'asked' });
}

/** Takes a command that no one has asked for, with no preview. Marchwarden makes its rolls. */
export function submitByItself(store: Store, command: Command): Step {
  return take(store, { actor: 'organiser', face: 'By itself', command, confirmed: true, reason: 'led to' });
}

/** Takes a command for a program, as the organiser and with no preview. */
export function submitScript(store: Store, face: Face, command: Command, script: Script): Step {
  const step = take(store, { actor: 'organiser', face, command, script, confirmed: true, reason: 'asked' });
  if (step.status !== 'question' || step.mistyped === undefined) return step;
  const { text, options } = step.question;
  const problems = [{ message: `"${step.mistyped}" is no answer to "${text}" Answer ${list(options, 'or')}.` }];
  return { status: 'refused', problems, notices: step.notices, revealed: step.revealed };
}

/** Opens the campaign to write something that is no action, upgrading it first if need be. The lock must be held. */
export function openToWrite<S extends Store>(store: S, who: string): ReturnType<S['open']> {
  let opened = store.open();
  if (opened.upgrade) {
    openCampaign(opened.book, store.rulesets);
    const notices = [...opened.notices, ...writeUpgrade(store, opened, opened.upgrade, who)];
    opened = { ...store.open(), notices };
  }
  return opened as ReturnType<S['open']>;
}
