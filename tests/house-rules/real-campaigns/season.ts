// A campaign typed as an organiser would type it, and played through the real actions.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCampaign } from '../../../src/actions/core/store.js';
import { houseNotesOn } from '../../../src/house-rules/before-game.js';
import { wordsOf } from '../../../src/tables/phrase.js';
import { records, refused, row, run } from '../../support/campaign.js';
import { memoryStore } from '../../support/memory-store.js';

const typed = (cell) => (/^-?\d+$/.test(cell) ? Number(cell) : cell);

/** Sheets from text: a line with a sheet's name, and then its rows with `|` between the cells. */
export function sheetsIn(text) {
  const sheets = {};
  let rows = [];
  for (const line of text.split('\n').map((each) => each.trim())) {
    if (line.includes('|')) rows.push(line.split('|').map((cell) => typed(cell.trim())));
    else if (line) rows = sheets[line] = [];
  }
  return sheets;
}

export class Season {
  /** What the last action said, and the questions that it asked. */
  told = '';
  asked = [];
  /** Everything that has been said. */
  story = [];

  constructor(sheets, settings = {}) {
    const { Campaign = [['Setting', 'Value']], ...rest } = typeof sheets === 'string' ? sheetsIn(sheets) : sheets;
    this.workbook = {
      Campaign: [...Campaign, ...Object.entries({ Ruleset: 'Club Rules', Format: 3, Turn: 1, ...settings })],
      Orders: [['Player', 'Order', 'Target', 'Opponent']],
      Battles: [['Battle', 'Turn', 'Territory', 'Attacker', 'Defender', 'Attacker Score', 'Defender Score', 'Winner']],
      ...rest,
    };
    this.expectSound();
  }

  expectSound() {
    expect(run(this.workbook, { action: 'check' }).problems).toBeUndefined();
  }

  /** Types into the row that has this name, or with none into a new row. A new header adds a column. */
  type(sheet, name, cells) {
    const grid = structuredClone(this.workbook[sheet]);
    const line = name === null ? grid[grid.push([]) - 1] : grid.find(([first]) => first === name);
    for (const [header, value] of Object.entries(cells)) {
      if (!grid[0].includes(header)) grid[0].push(header);
      line[grid[0].indexOf(header)] = value;
    }
    this.workbook = { ...this.workbook, [sheet]: grid.map((other) => grid[0].map((_, i) => other[i] ?? '')) };
  }

  /** `answers` are for the questions in their order, and must be neither too few nor too many. */
  act(request, ...answers) {
    this.asked = answers.map((_, i) => run(this.workbook, { ...request, answers: answers.slice(0, i) }).question);
    const reply = run(this.workbook, { ...request, answers });
    expect(reply.problems ?? reply.question, JSON.stringify(request)).toBeUndefined();
    expect(this.asked).not.toContain(undefined);
    this.workbook = reply.workbook;
    this.story.push(...reply.summary);
    this.told = reply.summary.join('\n');
    return this.told;
  }

  /** Each order is such as "Red, Challenge, Ash, Blue". */
  orders(orders, ...answers) {
    this.typeOrders(orders);
    return this.act({ action: 'run-orders' }, ...answers);
  }

  /** Why these orders are refused. They are then cleared again. */
  refusedOrders(...orders) {
    const before = this.workbook;
    this.typeOrders(orders);
    const why = refused(this.workbook, { action: 'run-orders' }).join('\n');
    this.workbook = before;
    return why;
  }

  typeOrders(orders) {
    for (const [Player, Order, Target = '', Opponent = ''] of orders.map((order) => order.split(', ')))
      this.type('Orders', null, { Player, Order, Target, Opponent });
  }

  /** The latest battle in which this player attacks. */
  battleOf(attacker) {
    return records(this.workbook, 'Battles').findLast(({ Attacker }) => Attacker === attacker);
  }

  /** Resolves the game that this player's order has opened. */
  result(attacker, cells, ...answers) {
    const battle = this.battleOf(attacker).Battle;
    this.type('Battles', battle, cells);
    return this.act({ action: 'resolve', battle }, ...answers);
  }

  typeGame(cells) {
    const battle = `G${this.workbook.Battles.length}`;
    this.type('Battles', null, { Battle: battle, ...cells });
    return battle;
  }

  /** Types a game with its result, and resolves it. */
  game(cells, ...answers) {
    return this.act({ action: 'resolve', battle: this.typeGame(cells) }, ...answers);
  }

  take(player, name, territory, ...answers) {
    return this.act({ action: 'take', player, name, territory }, ...answers);
  }

  refusedAction(player, name, territory) {
    return refused(this.workbook, { action: 'take', player, name, territory }).join('\n');
  }

  endTurn(...answers) {
    return this.act({ action: 'end-turn' }, ...answers);
  }

  /** One column of these rows. */
  cells(sheet, header, names) {
    return names.map((name) => row(this.workbook, sheet, name)?.[header] ?? '');
  }

  owners(...land) {
    return this.cells('Territories', 'Owner', land);
  }

  tags(territory) {
    return this.cells('Territories', 'Tags', [territory])[0];
  }

  /** A counter of each of these players. */
  have(counter, ...players) {
    return this.cells('Players', counter, players).map(Number);
  }

  setting(name) {
    return this.cells('Campaign', 'Value', [name])[0];
  }

  /** What the house rules say of an open game. */
  notesOn(name) {
    const { campaign } = readCampaign(memoryStore(this.workbook));
    const battle = campaign.battles.find(name);
    return wordsOf(houseNotesOn(campaign, battle, campaign.ruleset.sides(campaign, battle)));
  }

  fielded(name) {
    const { campaign } = readCampaign(memoryStore(this.workbook));
    return campaign.ruleset.fields(campaign, campaign.battles.find(name));
  }

  points(attacker) {
    const battle = this.battleOf(attacker);
    return [battle['Attacker Points'], battle['Defender Points']];
  }
}

/**
 * Plays a club's campaign, and holds its row of docs/figures.md to what the play has shown. A rule counts as applied
 * only by an assertion under its label: `applied(label, value)`, or `reminded` for a Note about the tabletop. `ruling`
 * and `cannot` give the reason for each of the rest. A model chose every label.
 */
export function realCampaign(name, { sheets, settings, ruling = {}, cannot = {} }, play) {
  test(name, () => {
    const [applied, reminded] = [new Set(), new Set()];
    const noting = (labels) => (label, value) => {
      labels.add(label);
      return expect(value, label);
    };
    const season = new Season(sheets, settings);
    play(season, noting(applied), noting(reminded));
    season.expectSound();
    expect(season.setting('Turn')).toBeGreaterThan(3);
    if (process.env.STORY) console.log(season.story.join('\n'));

    const [byRuling, lacking] = [ruling, cannot].map((reasons) => Object.keys(reasons).length);
    const done = applied.size + reminded.size;
    const counts = [done + byRuling + lacking, done, reminded.size, byRuling, lacking];
    const figures = readFileSync('docs/figures.md', 'utf8').split('\n');
    const line = figures.find((other) => other.startsWith(`| [${name}]`)) ?? '';
    expect(line.split('|').slice(2, -1).map(Number)).toEqual(counts);
  });
}
