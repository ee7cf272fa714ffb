import { campaign, edit, playOut } from './campaign.js';

const START = campaign('Border Princes', {
  players: 'name|hq\nRed|Keep\nBlue|Fort',
  territories: `name|owner|adjacent
    Keep|Red|Ash
    Ash|Red|Cross
    Cross|Blue|Dale; Moor
    Moor|Blue
    Dale|Blue|Fort
    Fort|Blue`,
  banners: 'name|player|territory\nRed 1|Red|Ash\nBlue 1|Blue|Cross',
  orders: 'banner|order|target\nRed 1|Move|Cross',
});

/** Red lost B1 in turn 1. It is now turn 2, and the row says that Red won, so Blue has to say where it falls back to. */
export function wrongScore() {
  const opened = playOut(START, { action: 'run-orders' }).workbook;
  const scored = edit(opened, { 'Battles/B1': { 'Attacker VP': 120, 'Defender VP': 900 } });
  const ended = ['resolve', 'end-turn'].reduce((workbook, action) => playOut(workbook, { action }).workbook, scored);
  return edit(ended, { 'Battles/B1': { 'Attacker VP': 1200 } });
}
