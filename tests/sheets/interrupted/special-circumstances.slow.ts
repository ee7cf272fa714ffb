import { tryEveryFailure } from './every-failure.js';
import { scenarios } from './scenarios.js';

tryEveryFailure('Special Circumstances', scenarios('Special Circumstances'));
