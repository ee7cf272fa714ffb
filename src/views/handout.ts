// "How this campaign is played": one page for the players, from the settings and the house rules.

import { scoreCounter } from '../campaign/counters.js';
import { dueLine } from '../campaign/deadline.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { Board } from '../house-rules/board.js';
import { type HouseSheet, rowsOn, sentenceFor } from '../house-rules/editing.js';
import { attempt, describeProblem, problemsOf } from '../tables/problem.js';
import { keyword } from '../tables/spelling.js';
import { list, type Named } from '../tables/words.js';

export interface Handout {
  title: string;
  sections: { heading: string; lines: string[] }[];
}

/** A mistake is told in the place of what it spoils, so that no rule goes missing unnoticed. */
function orMistake(work: () => string[]): string[] {
  let lines: string[] = [];
  const [problem] = problemsOf(() => (lines = work()));
  return problem ? [`The organiser has a mistake to mend here. ${describeProblem(problem)}`] : lines.filter(Boolean);
}

function winning(campaign: OpenCampaign): string[] {
  const { lastTurn, valueToWin } = campaign.settings;
  const counter = scoreCounter(campaign)?.name;
  const ends = [
    ...(lastTurn === null ? [] : [`with turn ${lastTurn}`]),
    ...(valueToWin === null
      ? []
      : [`with the turn in which a side has ${counter ? `${valueToWin} ${counter}` : `land worth ${valueToWin}`}`]),
  ];
  return [
    counter
      ? `The side with the most ${counter} leads. A tie goes to the side whose land is worth more.`
      : 'The side whose land has the most Value leads.',
    ends.length ? `The campaign ends ${list(ends, 'or')}.` : 'The campaign has no set end.',
  ];
}

export function handoutOf(campaign: OpenCampaign): Handout {
  const { ruleset, settings, rules, actions, territories } = campaign;
  const board = new Board(campaign);
  const said = (sheet: HouseSheet, rows: readonly Named[] = rowsOn(campaign, sheet)): string[] =>
    rows.flatMap((row) => orMistake(() => [sentenceFor(campaign, sheet, row, board)]));
  const rulesOf = (action?: Named): Named[] =>
    rowsOn(campaign, 'rules').filter((row) => {
      const when = keyword(rules.peek(row as never, 'when') ?? '');
      return actions.listed.find((other) => keyword(actions.label(other)) === when) === action;
    });
  const specials = territories.rows.flatMap((place) => {
    const special = territories.peek(place, 'special');
    return special ? [`${territories.label(place)}: ${special}`] : [];
  });
  const sections = {
    Winning: orMistake(() => winning(campaign)),
    'Each turn': orMistake(() => [
      ...(ruleset.howItIsPlayed?.(campaign) ?? [ruleset.about]),
      dueLine(campaign) ?? '',
      settings.dice === 'Ask'
        ? 'You roll your own campaign dice, and say what you rolled.'
        : 'Marchwarden rolls the campaign’s dice.',
    ]),
    'As the turns go by': said('turns'),
    'What is counted': said('counters'),
    'House rules': said('rules', rulesOf()),
    Actions: actions.listed.flatMap((action) => [...said('actions', [action]), ...said('rules', rulesOf(action))]),
    'Special places': specials,
  };
  const name = attempt(() => settings.name);
  return {
    title: `How ${name || 'this campaign'} is played`,
    sections: Object.entries(sections).flatMap(([heading, lines]) => (lines.length ? [{ heading, lines }] : [])),
  };
}
