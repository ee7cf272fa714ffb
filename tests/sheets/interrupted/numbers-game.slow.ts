import { tryEveryFailure } from './every-failure.js';
import { scenarios } from './scenarios.js';

tryEveryFailure("The Numbers' Game", scenarios("The Numbers' Game"));
