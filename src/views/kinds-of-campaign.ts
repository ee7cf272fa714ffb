import type { Ruleset } from '../campaign/ruleset.js';

export interface Offer {
  name: string;
  about: string;
}

/** A ruleset as New Campaign offers it. Its first preset is the default. */
export type CampaignKind = Offer & { presets: (Offer & { hasMap: boolean })[] };

export function kindsOfCampaign(rulesets: readonly Ruleset[]): CampaignKind[] {
  return [...rulesets.filter(({ anyGame }) => anyGame), ...rulesets.filter(({ anyGame }) => !anyGame)].map(
    ({ name, about, presets = [] }) => ({
      name,
      about,
      presets: presets.map((preset) => ({ name: preset.name, about: preset.about, hasMap: preset.map !== 'none' })),
    }),
  );
}
