import { tryEveryFailure } from './every-failure.js';
import { scenarios } from './scenarios.js';

tryEveryFailure('Border Princes', scenarios('Border Princes'));
