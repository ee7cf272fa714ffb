import {
  type Force,
  firstSteps,
  type OrderFields,
  type OrderKind,
  type OrderOptions,
  type Target,
} from '../../campaign/order-options.js';

/** An order that is being made. It holds names, so that it outlives a fresh copy of the options. */
export interface OrderDraft {
  force?: string;
  /** The territory that was tapped, while it is not yet said which of its forces is meant. */
  among?: string;
  kind?: string;
  path: string[];
  /** It is meant to name no territory. */
  none?: boolean;
  /** As typed. Left out, it is the most. */
  amount?: string;
}

export const BLANK: OrderDraft = { path: [] };

/** What a draft comes to, as far as the options still allow it. */
export interface DraftState {
  force?: Force;
  kind?: OrderKind;
  path: Target[];
  /** Where the path may go on to. */
  onward: Target[];
  /** What might stand in place of its last step. */
  instead: Target[];
  amount?: { least: number; most: number; typed: string };
  /** Missing until the order is whole. */
  fields?: OrderFields;
}

/** A force on the map starts with its first kind, so that two taps make a move. */
function kindOf({ at, kinds }: Force, label: string | undefined): OrderKind | undefined {
  const [first] = kinds;
  return kinds.find((kind) => kind.label === label) ?? (kinds.length === 1 || (at && first?.path) ? first : undefined);
}

export function read(options: OrderOptions, draft: OrderDraft): DraftState {
  const force = options.forces.find(({ name }) => name === draft.force);
  const kind = force && kindOf(force, draft.kind);
  if (!kind) return { force, path: [], onward: [], instead: [] };

  const path: Target[] = [];
  let [instead, onward]: [Target[], Target[]] = [[], firstSteps(options, kind.path)];
  for (const name of draft.path) {
    const step = onward.find((target) => target.name === name);
    if (!step || !kind.path) break;
    path.push(step);
    const steps = path.length < kind.path.most ? (kind.path.steps ?? options.steps) : undefined;
    [instead, onward] = [onward, steps?.find(([from]) => from === name)?.[1] ?? []];
  }
  const isAimed = !kind.path || path.length > 0 || (!!kind.path.none && (!!draft.none || !onward.length));
  if (!isAimed) return { force, kind, path, onward, instead };

  const fields = { ...kind.fields };
  const names = path.map(({ name }) => name);
  if (kind.path && names.length) fields[kind.path.key] = kind.path.isList ? names : (names[0] as string);
  if (!kind.amount) return { force, kind, path, onward, instead, fields };

  const { key, most } = kind.amount;
  const amount = { least: path[path.length - 1]?.least ?? 1, most, typed: draft.amount ?? String(most) };
  const sent = Number(amount.typed);
  const fits = Number.isInteger(sent) && sent >= amount.least && sent <= most;
  return { force, kind, path, onward, instead, amount, fields: fits ? { ...fields, [key]: sent } : undefined };
}

export function isBegun({ forces }: OrderOptions, { force, among }: OrderDraft): boolean {
  return among !== undefined || forces.some(({ name }) => name === force);
}

/** The draft after a territory is picked, or nothing if it can play no part. */
export function tapped(options: OrderOptions, draft: OrderDraft, place: string): OrderDraft | undefined {
  const { force, kind, path, onward, instead } = read(options, draft);
  const has = (targets: readonly Target[] = []): boolean => targets.some(({ name }) => name === place);
  const names = path.map(({ name }) => name);
  const going = (steps: string[]): OrderDraft => ({ ...draft, path: steps, none: false });
  if (has(onward)) return going([...names, place]);
  if (names[names.length - 1] === place) return going(names.slice(0, -1));
  if (has(instead)) return going([...names.slice(0, -1), place]);

  const able = kind ? [] : (force?.kinds.filter((other) => has(firstSteps(options, other.path))) ?? []);
  if (able.length === 1) return { ...going([place]), kind: able[0]?.label };
  const here = options.forces.filter(({ at }) => at === place);
  if (here.length > 1) return { ...BLANK, among: place };
  return here[0] && (here[0] === force ? BLANK : { ...BLANK, force: here[0].name });
}

export function summaryOf({ force, kind, path, amount }: DraftState): string {
  const where = path.map(({ name }) => name).join(', then ') || kind?.path?.none;
  const what = [kind?.label, amount?.typed].filter(Boolean).join(' ');
  return [force?.at && force.name, what, where].filter(Boolean).join(' · ');
}

/** The draft that makes an order which has been given, so that a change starts from it. */
export function draftFor({ forces }: OrderOptions, given: OrderFields): OrderDraft {
  const fits = ({ fields }: OrderKind): boolean => Object.entries(fields).every(([key, value]) => given[key] === value);
  const force = forces.find(({ kinds }) => kinds.some(fits));
  const kind = force?.kinds.find(fits);
  const path = kind?.path ? [given[kind.path.key] || []].flat().map(String) : [];
  const amount = kind?.amount && given[kind.amount.key];
  return {
    force: force?.name,
    kind: kind?.label,
    path,
    none: !path.length,
    amount: amount ? String(amount) : undefined,
  };
}
