import type { Command } from '../actions/requests/command.js';
import type { Overview } from '../views/overview.js';

export type View =
  | { is: 'home'; messages?: string[] }
  | { is: 'battle'; name?: string }
  | { is: 'action'; command: Command }
  | { is: 'new' | 'report' | 'check' };

/** What every screen of the panel may use. */
export interface Shell {
  /** Null in a spreadsheet with no campaign; missing if it could not be read. */
  overview: Overview | null | undefined;
  show(view: View): void;
  /** Shows that the panel is busy until `work` ends, and what went wrong if it fails. */
  run(work: () => Promise<void>): void;
}
