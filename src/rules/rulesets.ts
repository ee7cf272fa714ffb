import type { Ruleset } from '../campaign/ruleset.js';
import { borderPrinces } from './border-princes/index.js';
import { clubRules } from './club-rules/index.js';
import { numbersGame } from './numbers-game/index.js';
import { specialCircumstances } from './special-circumstances/index.js';

/** The one place outside its folder where a ruleset is named. */
export const RULESETS: readonly Ruleset[] = [borderPrinces, numbersGame, specialCircumstances, clubRules];
