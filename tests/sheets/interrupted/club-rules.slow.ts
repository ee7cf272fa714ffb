import { tryEveryFailure } from './every-failure.js';
import { notes, scenarios } from './scenarios.js';

// The other actions are written in the same way in every ruleset, and the sweeps are slow.
const OWN = [
  'run-orders',
  'cancel',
  'resolve',
  'undo of resolve',
  'end-turn',
  'retire-player',
  'add-player',
  'correct',
  'club-night',
  'undo of club-night',
];

tryEveryFailure('Club Rules', [
  ...scenarios('Club Rules').filter(({ title }) => OWN.includes(title)),
  ...notes('Club Rules'),
]);
