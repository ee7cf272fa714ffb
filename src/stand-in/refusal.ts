/** Something Apps Script would not allow. The script receives it as an Error of its own realm. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
