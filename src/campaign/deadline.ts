import type { OpenCampaign } from './open-campaign.js';

export interface Due {
  /** The organiser's words, or the date and time as the spreadsheet's own zone has them. */
  text: string;
  /** For a date: the moment, in milliseconds since 1970. */
  at?: number;
}

/** Nothing, if Orders due is blank. */
export function dueOf(campaign: OpenCampaign): Due | undefined {
  const text = campaign.settings.ordersDue;
  return text ? { text } : undefined;
}
