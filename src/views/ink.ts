export const DARK_INK = '#1c1c1c';
export const HEADER_COLOUR = '#2f3e4e';
export const WHITE = '#ffffff';

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** `share` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + ((target[i] as number) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Dark or white, whichever has more contrast with the background. */
export function inkOn(background: string): string {
  const [r = 0, g = 0, b = 0] = channels(background).map((value) => (value / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.2 ? DARK_INK : WHITE;
}
