import { expect, test } from 'vitest';
import { SPECTATOR } from '../../support/page-requests.js';
import { pagesClub } from '../../support/pages.js';
import { BORDER_PRINCES, skirmish } from '../../support/skirmish.js';
import { attach, open } from '../../support/spreadsheet.js';
import { HOOK, TOKEN, webhookOf } from '../../support/webhook.js';

const START = skirmish(BORDER_PRINCES);

test('with pages off, it is saved, replaced and removed', () => {
  const host = open(START);
  expect(webhookOf(host)).toEqual({ webhook: '' });
  webhookOf(host, ` ${HOOK}\n`);
  expect(webhookOf(host)).toEqual({ webhook: HOOK });
  webhookOf(host, `${HOOK.replace('discord.com/api', 'ptb.discordapp.com/api/v10')}2?thread_id=123456789012345678`);
  expect(webhookOf(host)).toEqual({ webhook: `${HOOK}2?thread_id=123456789012345678` });
  webhookOf(host, '');
  expect(webhookOf(host)).toEqual({ webhook: '' });
  expect(JSON.stringify(host.book)).not.toContain(TOKEN);
});

test('only Discord’s own https addresses are taken, and a refusal quotes nothing', () => {
  const host = open(START);
  webhookOf(host, HOOK);
  const wrong = [
    HOOK.replace('https', 'http'),
    ...['discord.com.example', 'discord.com@club.example', 'discord.com:8443', 'discordxcom'].map((name) =>
      HOOK.replace('discord.com', name),
    ),
    `https://club.example/${HOOK}`,
    ...['/../../users', '/slack', '?wait=false', `\n${HOOK}`].map((more) => HOOK + more),
    ' ',
  ];
  for (const address of wrong) {
    const said = JSON.stringify(webhookOf(host, address));
    expect(said, address).toContain('not the address of a Discord webhook');
    expect(said).not.toContain(TOKEN);
  }
  expect(webhookOf(host)).toEqual({ webhook: HOOK });
});

test('it is in no cell or page, and no player or spectator can read or change it', () => {
  const host = pagesClub(START);
  host.ask(undefined, { ask: 'webhook', address: HOOK });
  for (const who of ['Red', SPECTATOR]) {
    for (const address of [undefined, '', `${HOOK}2`]) {
      const { problems, webhook } = host.send(who, { ask: 'webhook', address });
      expect([problems.length, webhook]).toEqual([1, undefined]);
    }
    const replies = [{ ask: 'view' }, { ask: 'news' }, { ask: 'war', from: 0 }].map((ask) => host.ask(who, ask));
    expect(JSON.stringify([replies, host.get({ k: host.keys.get(who) })])).not.toContain(TOKEN);
  }
  const { userProperties: _, ...rest } = host.book;
  expect(JSON.stringify([rest, host.get({ k: host.keys.get() })])).not.toContain(TOKEN);
  expect(webhookOf(host)).toEqual({ webhook: HOOK });
});

test('a copy of the file that took the properties along has none, and throws it away', () => {
  const host = open(START);
  webhookOf(host, HOOK);
  const copy = attach({ ...structuredClone(host.book), id: 'copy' });
  expect(webhookOf(copy)).toEqual({ webhook: '' });
  expect(JSON.stringify(copy.book)).not.toContain(TOKEN);
  expect(webhookOf(host)).toEqual({ webhook: HOOK });
});
