import { borderPrinces } from './border-princes.js';
import { clubRules } from './club-rules.js';
import { numbersGame } from './numbers-game.js';
import { specialCircumstances } from './special-circumstances.js';
import type { Strategy } from './strategy.js';

export const STRATEGIES: Partial<Record<string, Strategy>> = {
  'Border Princes': borderPrinces,
  "The Numbers' Game": numbersGame,
  'Special Circumstances': specialCircumstances,
  'Club Rules': clubRules,
};
