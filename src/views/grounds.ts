import type { Ground, Place } from './scene.js';

/** Each terrain's symbol on the Map sheet, and its colour there and in the picture. The keys list them in this order. */
export const GROUNDS: Record<Ground, { symbol: string; colour: string }> = {
  Mountain: { symbol: '▲', colour: '#7d6b5a' },
  Forest: { symbol: '♣', colour: '#3f6e35' },
  Swamp: { symbol: 'ψ', colour: '#8f9a3c' },
  River: { symbol: '≈', colour: '#3d9bd0' },
  Bridge: { symbol: '∩', colour: '#8496a3' },
  Road: { symbol: '═', colour: '#cf9f52' },
  Impassable: { symbol: '⊘', colour: '#45413f' },
};

export function groundsIn(places: readonly Place[]): Ground[] {
  const found = new Set(places.map(({ terrain }) => terrain));
  return (Object.keys(GROUNDS) as Ground[]).filter((ground) => found.has(ground));
}
