// Why a row gave what it did, as a ruling or a briefing tells it. Dice are told as they are rolled.

import { needed } from '../campaign/referee/question.js';
import { list } from '../tables/words.js';
import type { Rule } from './rule.js';
import { tagKey } from './tags.js';
import type { Condition, Multiplier, PlaceTest } from './terms.js';

const STATES = { Unclaimed: 'unclaimed', Home: 'a home', 'Cut off': 'cut off', Near: 'near friendly land' };

/** "Mine, not cut off", or "land that is not near friendly land" where no tag leads. */
function groundOf(where: readonly PlaceTest[]): string {
  const words = (test: PlaceTest): string => ('tag' in test ? test.tag : STATES[test.state]);
  const tags = where.filter((test) => 'tag' in test && !test.not);
  const rest = where.filter((test) => !tags.includes(test)).map((test) => (test.not ? 'not ' : '') + words(test));
  if (!tags.length) return rest.length ? `a place that is ${list(rest)}` : '';
  return [list(tags.map(words)), ...rest].join(', ');
}

function eachOf({ figure, per }: Multiplier): string {
  if (per > 1) return `every ${per} ${figure.text}`;
  return `each ${figure.text.replace(/^Territories/, 'territory').replace(/^(Friendly neighbour|Step)s/, '$1')}`;
}

function testOf({ of, least, most }: Condition): string {
  if (of.kind === 'Turn')
    return `it is turn ${needed({ least, most }).replace('more', 'later').replace('less', 'earlier')}`;
  if (of.kind === 'Territories behind' && least === undefined && most !== undefined && most < 0)
    return `they are ahead in territories by ${-most} or more`;
  return `${of.text} is ${needed({ least, most })}`;
}

/** Follows an amount: "for Mine, not cut off", or "at 100 for each Village held, up to 200". Empty if it hung on nothing. */
export function reasonFor({ where, gift, forEach, onlyIf, max }: Rule): string {
  const amount = 'amount' in gift ? gift.amount : undefined;
  const size = amount?.text.replace(/^-/, '');
  // "Loses the tag Boon" needs no "for Boon".
  const isRemoved = (test: PlaceTest): boolean =>
    gift.effect === 'Remove tag' && 'tag' in test && !test.not && gift.options.map(tagKey).includes(tagKey(test.tag));
  const ground = groundOf(where.filter((test) => !isRemoved(test)));
  const tests = onlyIf.filter(({ of }) => of.kind !== 'dice').map(testOf);
  return [
    ground && `for ${ground}`,
    forEach ? `at ${size} for ${eachOf(forEach)}` : amount?.dice && `from ${size}`,
    max !== undefined && `up to ${max}`,
    tests.length && `as ${list(tests)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
