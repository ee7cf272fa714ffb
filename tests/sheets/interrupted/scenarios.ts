import { answering } from '../../../src/actions/core/step.js';
import { submit } from '../../../src/actions/submit.js';
import { playOut } from '../../support/built.js';
import { campaign, edit } from '../../support/campaign.js';
import { memoryStore } from '../../support/memory-store.js';
import { view } from '../../support/page-requests.js';

// Names that Sheets would mangle, so that recovery is tried on them too.
const PLAYERS = `name|allies
  Red
  Blue|Green
  Green|Blue`;
const LAND = [
  ['Keep', 'Red', '=Tower'],
  ['=Tower', 'Red', '3-5'],
  ['3-5', 'Blue', 'Dale; Moor'],
  ['Dale', 'Blue', 'Elm'],
  ['Elm', 'Blue', ''],
  ['Moor', '', 'Nook'],
  ['Nook', 'Green', ''],
];
const land = (own = {}) => LAND.map(([name, owner, adjacent]) => ({ name, owner, adjacent, ...own }));

/** For each ruleset: a campaign with orders waiting, and the score of the battle that they open. */
export const STARTS = {
  'Border Princes': {
    territories: land(),
    banners: 'name|player|territory\nRed 1|Red|=Tower\nBlue 1|Blue|3-5\nBlue 2|Blue|Dale',
    orders: 'banner|order|target\nRed 1|Move|3-5\nBlue 2|Fortify',
    early: { Banner: 'Red 1', Order: 'Hold' },
    score: { 'Attacker VP': 1300, 'Defender VP': 900, 'Sound Defeat': true },
    narrow: { 'Attacker VP': 1100, 'Sound Defeat': false },
    // Red then loses the banner that it raised, and Blue keeps the one that it disbanded.
    corrected: { 'Attacker VP': 700 },
  },
  "The Numbers' Game": {
    territories: land({ points: 30, minAll: 15, cmd: 7 }),
    orders: 'from|to|points\nKeep|=Tower|5\n=Tower|3-5|30',
    early: { From: 'Keep', To: '=Tower', Points: 1 },
    score: { APD: 20, APS: 10 },
    corrected: { APS: 20 },
  },
  'Special Circumstances': {
    territories: land(),
    banners: 'name|player|territory|brigades\nRed 1|Red|=Tower|9\nBlue 1|Blue|Dale|7',
    orders: 'banner|route\nRed 1|3-5; Dale',
    early: { Banner: 'Red 1', Route: '3-5' },
    score: { Winner: 'Attacker', 'Attacker Losses': 1, 'Defender Losses': 2 },
    corrected: { Winner: 'Defender' },
  },
  'Club Rules': {
    players: 'name|allies|home|purse|nextGame\nRed||Keep||100\nBlue|Green|Elm|2\nGreen|Blue|Nook',
    territories: land({ income: 1 }),
    grades: 'name|lead|territories|winnerGets|loserGets\nWin|1|1|3|1',
    orders: 'player|order|target\nRed|Challenge|3-5',
    early: { Player: 'Red', Order: 'Challenge', Opponent: 'Green' },
    score: { 'Attacker Score': 80, 'Defender Score': 60 },
    corrected: { 'Attacker Score': 40 },
  },
};

/** `own` has settings, and tables in place of the usual ones. */
export function startOf(ruleset, own = {}) {
  const { score: _, early: __, corrected: ___, narrow: _narrow, ...rows } = STARTS[ruleset];
  return { ...campaign(ruleset, { players: PLAYERS, ...rows, ...own }), Map: [], Standings: [], History: [] };
}

/** Every action, each on a workbook where it has something to do, and the Undo of each. */
export function scenarios(ruleset) {
  const { score } = STARTS[ruleset];
  const start = startOf(ruleset);
  const found = [];
  const add = (workbook, command, title = command.action) => {
    const { workbook: after, answers } = playOut(workbook, command);
    found.push({ title, workbook, command, answers });
    found.push({ title: `undo of ${title}`, workbook: after, command: { action: 'undo' }, answers: [] });
    return after;
  };
  const scored = edit(add(start, { action: 'run-orders' }), { 'Battles/B1': score });
  add(scored, { action: 'cancel' });
  const asking = memoryStore(scored);
  submit(asking, { actor: 'organiser', face: 'Menu', command: { action: 'resolve' } });
  add(asking.grids, { action: 'rename', from: '3-5', to: "'Eadbutt Hill" });
  add(scored, { action: 'ally', player: 'Red', other: 'Blue' }, 'an alliance that cancels a game');
  const fought = add(scored, { action: 'resolve' });
  const early = edit(add(fought, { action: 'end-turn' }), { 'Orders/': STARTS[ruleset].early });
  found.push({
    title: 'undo of end-turn with an order waiting',
    workbook: early,
    command: { action: 'undo' },
    answers: [],
  });
  add(fought, { action: 'retire-player', player: 'Blue', heir: 'Green' });
  add(fought, { action: 'add-player', player: 'Gold' });
  if (ruleset === 'Club Rules') add(fought, { action: 'club-night', here: 'all' });
  add(scored, { action: 'end-turn', postpone: true }, 'postponing');
  add(edit(fought, { 'Campaign/Last turn': { Value: 1 } }), { action: 'end-turn' }, 'the last end-turn');
  add(fought, { action: 'ally', player: 'Red', other: 'Green' });
  add(fought, { action: 'end-alliance', player: 'Blue', other: 'Green' });
  const retyped = edit(playOut(fought, { action: 'end-turn' }).workbook, { 'Battles/B1': STARTS[ruleset].corrected });
  add(retyped, { action: 'correct' });
  add(retyped, { action: 'correct', recordOnly: true }, 'correcting the record');
  add(retyped, { action: 'correct', fromToday: true }, 'correcting from today');
  return found;
}

/** For each ruleset: a score and an order, as the panel's forms send them. */
const FORMS = {
  'Border Princes': [
    { attackerVp: '1300', defenderVp: '900' },
    { banner: 'Red 1', order: 'Hold' },
  ],
  "The Numbers' Game": [
    { apd: '20', aps: '10' },
    { from: 'Keep', to: '=Tower', points: 1 },
  ],
  'Special Circumstances': [{ winner: 'Attacker' }, { banner: 'Red 1', route: ['3-5'] }],
  'Club Rules': [
    { attackerScore: '80', defenderScore: '60' },
    { player: 'Red', order: 'Challenge', opponent: 'Green' },
  ],
};

/** What the panel writes as notes in the Log, which Undo passes over. */
export function notes(ruleset) {
  const [[score, fields], start] = [FORMS[ruleset], startOf(ruleset)];
  const offered = (workbook, action) => {
    const { seen: _, ...command } = view(memoryStore(workbook), 'organiser').offers.find(
      (offer) => offer.command.action === action,
    ).command;
    return command;
  };
  const { workbook: opened } = playOut(start, { action: 'run-orders' });
  // A battle's question, where the ruleset has one, shows in its row as well.
  const asking = memoryStore(edit(opened, { 'Battles/B1': { ...STARTS[ruleset].score, ...STARTS[ruleset].narrow } }));
  const send = (progress) => submit(asking, { actor: 'organiser', face: 'Menu', ...progress });
  let step = send({ command: { action: 'resolve' } });
  // A roll is made after its answer's entry, so it is no part of the note. The presets' sweep has the rolls.
  if (step.question?.dice) send({ command: { action: 'drop' }, confirmed: true });
  if (!step.question || step.question.dice) {
    step = send({ command: { action: 'retire-player' } });
    step = send(answering(step, [step.question, step.question.options[0]]));
  }
  const { question } = step;
  const unordered = startOf(ruleset, { orders: [] });
  const ordered = edit(unordered, { 'Orders/O1': STARTS[ruleset].early });
  return [
    [opened, { action: 'enter-battle', battle: 'B1', fields: score }],
    [unordered, { action: 'give-order', fields }],
    [start, { ...offered(start, 'change-order'), fields }],
    [start, offered(start, 'withdraw-order')],
    [ordered, offered(ordered, 'withdraw-order'), 'withdraw-order that has an Id'],
    [asking.grids, { ...offered(asking.grids, 'answer'), option: question.options[0] }],
    [asking.grids, offered(asking.grids, 'drop')],
  ].map(([workbook, command, title = command.action]) => ({ title, workbook, command, inPanel: true }));
}
