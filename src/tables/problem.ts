export interface Problem {
  sheet?: string;
  /** In A1 form. Missing if the problem is at no one cell, and then the message names any sheet itself. */
  cell?: string;
  /** The cause and the fix. */
  message: string;
  /** The message without its fix, for when the fix no longer applies. */
  cause?: string;
}

/** Stops an action before anything is written. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems[0]?.message);
    this.problems = distinct(problems);
  }
}

export interface Way<C> {
  command: C;
  button: string;
}

/** A refusal that offers another command to take instead. */
export class Detour<C> extends Refusal {
  constructor(
    problems: Problem[],
    readonly instead: Way<C> & { question: string; otherwise?: Way<C> },
  ) {
    super(problems);
  }
}

export function refuse(sheet: string, cell: string, message: string): never {
  throw new Refusal([{ sheet, cell, message }]);
}

/** For a fault of a whole sheet, such as its absence. */
export function refuseSheet(sheet: string, message: string): never {
  throw new Refusal([{ sheet, message }]);
}

export function refuseOutright(message: string): never {
  throw new Refusal([{ message }]);
}

export function describeProblem({ sheet, cell, message }: Problem): string {
  return cell ? `${sheet}, cell ${cell}: ${message}` : message;
}

export function distinct(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}

/** What `work` returns, or undefined if it is refused. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function problemsOf(work: () => unknown): Problem[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof Refusal) return error.problems;
    throw error;
  }
}

/** Like `map`, but goes on past a refusal, so that one message lists every bad item. */
export function mapAll<T, U>(items: readonly T[], work: (item: T) => U): U[] {
  const results: U[] = [];
  const problems = items.flatMap((item) => problemsOf(() => results.push(work(item))));
  if (problems.length) throw new Refusal(problems);
  return results;
}

/** Calls each function for its value. It goes on past a refusal, so that one message lists every problem. */
export function readAll<T extends object>(readings: { [K in keyof T]: () => T[K] }): T {
  const keys = Object.keys(readings) as (keyof T)[];
  return Object.fromEntries(mapAll(keys, (key) => [key, readings[key]()])) as T;
}

/** An error from Sheets, or one of our own, in words and with no stack trace. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return error.problems.slice(0, 3).map(describeProblem).join(' ');
  return `The error was: "${typeof error === 'object' && error && 'message' in error ? error.message : error}"`;
}

export function failure(error: unknown, advice: string): Problem {
  return { message: `The run was stopped by an error. ${advice} ${causeOf(error)}` };
}

export function problemsFrom(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  return [failure(error, 'Nothing is lost: if anything was half written, the next action puts it right. Try again.')];
}
