/** A made-up webhook. Nothing is ever sent to it: the browser tests answer in its place. */
export const TOKEN = 'made-up-token-for-the-tests_only';
export const HOOK = `https://discord.com/api/webhooks/100000000000000000/${TOKEN}`;

/** Asks as the panel does. */
export const webhookOf = (host, address?: string) =>
  JSON.parse(host.run('serve', 'request', JSON.stringify({ ask: 'webhook', address }))).result;
