import { count } from '../../tables/words.js';
import type { Army, Campaign, Coordinate } from './tables.js';

/** The brigades that an army needs for its first, second and third capture of a turn. */
const BRIGADES_TO_CAPTURE = [4, 7, 10];
const MOST_UNOWNED = 3;

/** What one army may still take on its march. Recapturing is free. */
export class Allowance {
  private captured = 0;
  private taken = 0;
  private readonly campaign: Campaign;
  private readonly army: Army;

  constructor(campaign: Campaign, army: Army) {
    this.campaign = campaign;
    this.army = army;
  }

  mayCapture(coordinate: Coordinate): boolean {
    const { brigades } = this.army;
    const most = BRIGADES_TO_CAPTURE.filter((needed) => brigades >= needed).length;
    const limit = most ? `only ${most} a turn` : 'nothing';
    return this.allows(
      ++this.captured <= most,
      coordinate,
      `an army of ${count(brigades, 'brigade')} captures ${limit}`,
    );
  }

  mayTakeUnowned(coordinate: Coordinate): boolean {
    return this.allows(
      ++this.taken <= MOST_UNOWNED,
      coordinate,
      `an army takes only ${MOST_UNOWNED} a turn that have no Owner`,
    );
  }

  private allows(isWithin: boolean, { name }: Coordinate, rule: string): boolean {
    const { referee, settings } = this.campaign;
    if (isWithin || settings.capturesATurn === 'No limit') return true;
    referee.note(`${this.army.name} does not take ${name}, because ${rule}.`);
    return false;
  }
}
