// The address of a Discord webhook. Whoever has it can post to the club's channel, so no message ever quotes it.

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d\d?)?\/webhooks\/(\d{15,22}\/[\w-]{20,200})\/?(\?thread_id=\d{15,22})?$/;

export const NOT_A_WEBHOOK =
  'That is not the address of a Discord webhook. In Discord, open the channel’s settings, choose Integrations > Webhooks, and press Copy Webhook URL.';

/** The one form in which it is stored and used. Undefined for anything that is not Discord's own. */
export function webhookIn(typed: string): string | undefined {
  const [, path, thread = ''] = WEBHOOK.exec(typed.trim()) ?? [];
  return path && `https://discord.com/api/webhooks/${path}${thread}`;
}
