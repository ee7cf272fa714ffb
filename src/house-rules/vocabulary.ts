// The words that a club's rules may use, so that a misspelt one is never taken for a word that does nothing.

import type { OpenCampaign } from '../campaign/open-campaign.js';
import { EVENTS, type RuleRow } from '../campaign/schema/house-tables.js';
import { TERRAINS } from '../campaign/schema/tables.js';
import { once, unique } from '../tables/collections.js';
import { isSlipOf, keyword } from '../tables/spelling.js';
import { itemsIn, SAFE, SOURCE, tagKey, tagsShown } from './tags.js';

export const STATES = ['Unclaimed', 'Home', 'Cut off', 'Near'] as const;

/** The options of "one of: A; B; C", or else the words themselves: a Note may well begin "One of your units". */
export function optionsIn(text: string): string[] {
  const [, listed] = /^\s*one\s*of\s*[:：]([\s\S]*)$/i.exec(text) ?? [];
  if (listed === undefined) return text ? [text] : [];
  return itemsIn(listed, () => /[;\r\n]/.test(listed));
}

/** Works its lists out once, so make a new one for each reading of the rules. */
export class Vocabulary {
  constructor(readonly campaign: OpenCampaign) {}

  readonly actions = once(() => {
    const { actions } = this.campaign;
    return actions.listed.map((row) => actions.label(row)).filter(Boolean);
  });

  readonly grades = once(() => this.campaign.ruleset.gradeNames?.(this.campaign) ?? []);

  readonly events = once(() => unique([...EVENTS, ...this.grades(), ...this.actions()]));

  /** The tags that territories and games have. */
  readonly tagsInPlay = once(() => {
    const { territories, battles } = this.campaign;
    const ofGames = battles.listed.flatMap((battle) => itemsIn(battles.peek(battle, 'tags') ?? ''));
    return unique([...territories.listed.flatMap((place) => tagsShown(this.campaign, place)), ...ofGames]);
  });

  readonly tagsGiven = once(() => this.tagsOf('Add tag'));

  /** All that a place or a game has, or may be given, by key. */
  private readonly tags = once(() => {
    const { territories } = this.campaign;
    const names = territories.listed.map((place) => territories.label(place));
    const all = [...names, ...TERRAINS, SAFE, SOURCE, ...this.tagsGiven(), ...this.tagsInPlay()];
    return new Map(all.map((tag) => [tagKey(tag), tag]));
  });

  /** The words of every test of a place, run together. */
  private readonly tested = once(() => {
    const { rules, actions } = this.campaign;
    const cells = [
      ...rules.listed.flatMap((row) => (['where', 'forEach', 'onlyIf'] as const).map((key) => rules.peek(row, key))),
      ...actions.listed.map((row) => actions.peek(row, 'where')),
    ];
    const bare = (item: string): string => item.replace(/^not\s+|^\d+\s+|\s*(held|here)\b[^a-z]*(\D.*)?$/gi, '');
    return unique(cells.flatMap((cell) => itemsIn(cell ?? '')).map(bare));
  });

  /** As the campaign spells it. Undefined if nothing has it or gives it. */
  tag(typed: string): string | undefined {
    return this.tags().get(tagKey(typed));
  }

  /** What a tag that is tested for or removed is a slip of, if nothing has it or gives it. */
  slipOf(typed: string): string | undefined {
    const isTagged = (tag: string): boolean => tagKey(tag) === tagKey(typed);
    // A tag that one row tests and another removes has only run out.
    if (this.tag(typed) || (this.tested().some(isTagged) && this.tagsOf('Remove tag').some(isTagged))) return undefined;
    return [...STATES, ...this.tags().values()].find((tag) => isLike(typed, tag));
  }

  /** What a tag that is added looks like, if nothing has it or tests for it. */
  strayOf(typed: string): string | undefined {
    const others = [...this.tagsInPlay(), ...this.tested(), SAFE, SOURCE];
    if (others.some((tag) => tagKey(tag) === tagKey(typed))) return undefined;
    return others.find((tag) => isLike(typed, tag) || isLike(tag, typed));
  }

  /** The same, where no other row gives that tag, so that this row must have been meant to. */
  slipOfNew(typed: string): string | undefined {
    const meant = this.strayOf(typed);
    return meant && this.tagsGiven().some((tag) => tagKey(tag) === tagKey(meant)) ? undefined : meant;
  }

  private tagsOf(effect: string): string[] {
    const { rules } = this.campaign;
    const gives = (row: RuleRow): boolean => keyword(rules.peek(row, 'gets') ?? '') === keyword(effect);
    return unique(rules.listed.filter(gives).flatMap((row) => optionsIn(rules.peek(row, 'amount') ?? '')));
  }
}

/** Fort 1 and Fort 2 are two tags, and Mines is a slip of Mine. */
function isLike(typed: string, tag: string): boolean {
  const [a, b] = [keyword(typed), keyword(tag)];
  if (a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return false;
  return isSlipOf(typed, tag) || a === `${b}s` || b === `${a}s`;
}
