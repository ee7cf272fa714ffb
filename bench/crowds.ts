// How a page and the panel grow with the club: `npm run bench -- --crowds`.
import { RULESETS } from '../src/rules/rulesets.js';
import { newCampaignSheets } from '../src/set-up/new-campaign.js';
import { createHost } from '../src/stand-in/host.js';
import { fromWorkbook } from '../src/stand-in/workbook.js';
import { BUILT } from './measure.js';

/** For Stakes with its pages on, a way to fetch each face as it opens. With `isBusy`, half the club has a Challenge open. */
export function crowd(count: number, isBusy = false): Record<string, () => string> {
  const players = Array.from({ length: count }, (_, i) => `Player ${i + 1}`);
  const ruleset = RULESETS.find(({ name }) => name === 'Club Rules');
  const sheets = newCampaignSheets(ruleset, { name: 'Crowd', players, map: 'none', preset: 'Stakes', seed: 1 });
  // The dearer way to play, in which a page comes with every Challenge that its player could seal.
  sheets.Campaign = [...sheets.Campaign.filter(([name]) => name !== 'Sealed challenges'), ['Sealed challenges', 'yes']];
  for (let i = 0; isBusy && i < count; i += 2) {
    const game = { Battle: `B${i / 2 + 1}`, Turn: 1, Attacker: players[i], Defender: players[i + 1], Status: 'Open' };
    sheets.Battles[i / 2 + 1] = sheets.Battles[0].map((header) => game[header] ?? '');
  }
  let now = 0;
  const host = createHost(fromWorkbook(sheets), BUILT, { now: () => (now += 1000) });
  const { links } = JSON.parse(host.run('serve', 'playerPages', '{"on":true}')).result;
  const page = (who?: string) => () => host.get({ k: links.find(({ player }) => player === who).key }).html;
  return {
    'A player’s page': page(players[0]),
    'The organiser’s page': page(),
    'The panel’s view': () => host.run('serve', 'request', '{"ask":"view"}'),
  };
}

/** Processor time, the median of five, with the script's loading and the stand-in's own work. */
export function crowds(): void {
  console.log('| Players | Open games | Face | KB | Processor ms |\n|---|---|---|---|---|');
  for (const [count, isBusy] of [false, true].flatMap((busy) => [50, 100, 200].map((n) => [n, busy] as const))) {
    for (const [face, open] of Object.entries(crowd(count, isBusy))) {
      const kb = Math.round(Buffer.byteLength(open()) / 1000);
      const times = Array.from({ length: 5 }, () => {
        const before = process.cpuUsage();
        open();
        const { user, system } = process.cpuUsage(before);
        return Math.round((user + system) / 1000);
      });
      console.log(`| ${count} | ${isBusy ? count / 2 : 0} | ${face} | ${kb} | ${times.sort((a, b) => a - b)[2]} |`);
    }
  }
}
