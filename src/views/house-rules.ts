// All that the House Rules screen shows.

import * as v from 'valibot';
import { TEXT } from '../actions/core/action.js';
import { type DraftedRow, type Handle, HOUSE_SETTINGS, handleOf, writeDrafted } from '../actions/edit-house-rules.js';
import { counterNamed, counterNames } from '../campaign/counters.js';
import { type OpenCampaign, openUnchecked } from '../campaign/open-campaign.js';
import { contenders } from '../campaign/procedure/totals.js';
import type { RuleRow } from '../campaign/schema/house-tables.js';
import { COMMON_SETTINGS } from '../campaign/schema/settings.js';
import { TERRAINS } from '../campaign/schema/tables.js';
import { Board } from '../house-rules/board.js';
import { checkHouseRules, warningsAbout } from '../house-rules/check.js';
import {
  asEdited,
  follow,
  HOUSE_SHEETS,
  type HouseSheet,
  LOTS_ARE_DRAWN,
  needsLots,
  rowAt,
  rowsOn,
  sentenceFor,
  sentencesAt,
  typedIn,
} from '../house-rules/editing.js';
import { wordsFor } from '../house-rules/events.js';
import { recipesFor, type Typed } from '../house-rules/recipes.js';
import { getsAt, type Moment, momentOf, ruleIn, WHO_MAY_BE } from '../house-rules/rule.js';
import { PLAIN_FIGURES } from '../house-rules/terms.js';
import { OUTCOMES, type Scene, type Trial, tryAction, tryRule } from '../house-rules/trying.js';
import { STATES } from '../house-rules/vocabulary.js';
import { unique } from '../tables/collections.js';
import { attempt, distinct, type Problem, problemsOf } from '../tables/problem.js';
import type { Spot } from './view-games.js';

export const SCENE = v.object({
  player: v.optional(TEXT),
  opponent: v.optional(TEXT),
  place: v.optional(TEXT),
  outcome: v.optional(v.picklist(OUTCOMES)),
  dice: v.optional(v.picklist(['High', 'Low'])),
});

export interface RowRead {
  /** Missing if the row has a mistake. */
  sentence?: string;
  problems: Problem[];
  warnings: Problem[];
  trial?: Trial;
}

export interface ListedRow extends RowRead {
  row: Handle;
  spot: Spot;
  typed: Typed;
}

export interface HouseRulesView {
  rows: Record<HouseSheet, ListedRow[]>;
  /** The problems and warnings that belong to no row. */
  others: Pick<RowRead, 'problems' | 'warnings'>;
  events: { name: string; moment: Moment; who: readonly string[]; gets: string[] }[];
  /** For the builder's lists. `names` are of players and teams. */
  words: Record<'tags' | 'states' | 'places' | 'figures' | 'players' | 'names' | 'given', string[]>;
  recipes: { name: string; about: string; lines: string[] }[];
  settings: {
    key: (typeof HOUSE_SETTINGS)[number];
    name: string;
    help: string;
    value: string;
    options: readonly string[];
  }[];
}

/** Each is followed on a draft of its own. One that adds nothing, or would be refused, is not offered. */
function recipesOn(campaign: OpenCampaign): HouseRulesView['recipes'] {
  return recipesFor(campaign).flatMap((recipe) => {
    const fresh = openUnchecked(campaign.draft.book, [campaign.ruleset]);
    const lines = attempt(() =>
      sentencesAt(
        fresh,
        fresh.referee.quietly('', () => follow(fresh, recipe)),
      ),
    );
    const lots = lines?.length && needsLots(campaign, recipe) ? [LOTS_ARE_DRAWN] : [];
    return lines?.length ? [{ name: recipe.name, about: recipe.about, lines: [...lines, ...lots] }] : [];
  });
}

export function houseRulesView(campaign: OpenCampaign): HouseRulesView {
  const { draft, ruleset, territories, settings, factions } = campaign;
  const words = wordsFor(campaign);
  const [found, board] = [checkHouseRules(campaign), new Board(campaign)];
  const placed = new Set<Problem>();
  const listed = (sheet: HouseSheet): ListedRow[] =>
    rowsOn(campaign, sheet).map((row) => {
      const table = draft.table(sheet);
      const handle = handleOf(table, row);
      const own = (all: Problem[]): Problem[] =>
        all.filter(
          (one) => one.sheet === table.tab && one.cell?.replace(/\D/g, '') === String(handle.number) && placed.add(one),
        );
      let sentence: string | undefined;
      const faults = problemsOf(() => (sentence = sentenceFor(campaign, sheet, row, board)));
      const spot = { sheet: table.tab, cell: `A${handle.number}` };
      const problems = distinct([...faults, ...own(found.problems)]);
      return { row: handle, spot, typed: typedIn(table, row), sentence, problems, warnings: own(found.warnings) };
    });
  const rows = Object.fromEntries(HOUSE_SHEETS.map((sheet) => [sheet, listed(sheet)])) as HouseRulesView['rows'];
  const unplaced = (all: Problem[]): Problem[] => distinct(all.filter((one) => !placed.has(one)));
  const clubsOwn = HOUSE_SHEETS.flatMap((sheet) => draft.table(sheet).placement.layout.warnings);

  const lasting = counterNames(campaign).filter(
    (name) => (attempt(() => counterNamed(campaign, name))?.heldBy ?? 'Game') !== 'Game',
  );
  const terrains = TERRAINS.filter((terrain) => terrain !== 'Impassable');
  const tags = unique([...words.tagsInPlay(), ...words.tagsGiven()]);
  const players = contenders(campaign).map(({ name }) => name);
  const gets = new Map<Moment, string[]>();
  return {
    rows,
    others: { problems: unplaced(found.problems), warnings: unplaced([...found.warnings, ...clubsOwn]) },
    events: words.events().map((name) => {
      const moment = momentOf(words, name);
      gets.set(moment, gets.get(moment) ?? getsAt(words, name));
      return { name, moment, who: WHO_MAY_BE[moment], gets: gets.get(moment) as string[] };
    }),
    words: {
      tags,
      states: [...terrains, ...STATES],
      places: territories.rows.map((place) => territories.label(place)).filter(Boolean),
      figures: [
        ...PLAIN_FIGURES.filter((figure) => figure !== 'Influence here' || ruleset.freeLand),
        ...lasting,
        ...tags.flatMap((tag) => [`${tag} held`, `${tag} here`]),
        ...terrains.map((terrain) => `${terrain} held`),
      ],
      players,
      names: [...factions.all().map(({ name }) => name), ...players],
      given: ['At once', 'By the organiser', ...(ruleset.freeLand ? ['With orders'] : [])],
    },
    recipes: recipesOn(campaign),
    settings: HOUSE_SETTINGS.map((key) => {
      const { name, help, kind } = COMMON_SETTINGS[key];
      const options = kind.input.type === 'option' ? kind.input.options : ['Value', ...lasting];
      return { key, name, help, options, value: attempt(() => settings[key]) ?? '' };
    }),
  };
}

/** The row is written to the draft alone. Its problems name no cell, since it is on no sheet yet. */
export function readDrafted(campaign: OpenCampaign, drafted: DraftedRow, scene?: Scene): RowRead {
  const read: RowRead = { problems: [], warnings: [] };
  const problems = problemsOf(() => {
    const at = writeDrafted(campaign, drafted);
    const edited = asEdited(campaign);
    const [row, words] = [rowAt(edited, at), wordsFor(edited)];
    read.sentence = sentenceFor(edited, drafted.sheet, row);
    if (drafted.sheet === 'actions' && scene) read.trial = tryAction(edited, row.name, scene);
    if (drafted.sheet !== 'rules') return;
    const rule = ruleIn(words, row as RuleRow);
    read.warnings = warningsAbout(words, rule).map(({ message }) => ({ message }));
    if (scene) read.trial = tryRule(edited, rule, scene);
  });
  return { ...read, problems: read.sentence ? problems : problems.map(({ message }) => ({ message })) };
}
