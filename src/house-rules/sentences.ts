// Rules in words.

import { ARMY_POINTS, type Counter } from '../campaign/counters.js';
import type { ActionRow } from '../campaign/schema/house-tables.js';
import { TERRAINS } from '../campaign/schema/tables.js';
import { amountOf, list } from '../tables/words.js';
import { changesThePlace, type Rule } from './rule.js';
import { SAFE, SOURCE, tagKey, tagsShown } from './tags.js';
import type { Amount, Condition, Multiplier, PlaceTest } from './terms.js';
import type { Vocabulary } from './vocabulary.js';

/** A club's own words, with a full stop if they lack one. */
export function sentence(words: string): string {
  return /[.!?…。！？]["”')]?$/.test(words) ? words : `${words}.`;
}

export function placeTestText(test: PlaceTest): string {
  return `${test.not ? 'not ' : ''}${'tag' in test ? test.tag : test.state}`;
}

const one = (noun: string): string =>
  `${/^([aeiou]|8|1[18]\b)/i.test(noun) && !/^unu|^uni/i.test(noun) ? 'an' : 'a'} ${noun}`;
const all = (items: readonly string[], last: 'and' | 'or' = 'and'): string => list(items, last, Infinity);
const isAmong = (tags: readonly string[], tag: string): boolean => tags.map(tagKey).includes(tagKey(tag));

/** Mine can stand for its territory, and Haunted or Plains cannot. */
const isNoun = (tag: string): boolean => !isAmong([SAFE, SOURCE], tag) && !/(ed|s|ful|ish|ly|ile)$/i.test(tag);
const nounFor = (tag: string): string => (isNoun(tag) ? tag : `${tag} territory`);
const pluralFor = (tag: string): string =>
  isNoun(tag) && !/([^aeiou]y|x|z|h|o|\d)$/i.test(tag) ? `${tag}s` : `${tag} territories`;

function kindOfTag({ campaign, tagsInPlay, tagsGiven }: Vocabulary, tag: string): 'terrain' | 'name' | 'game' | 'tag' {
  const { territories } = campaign;
  if (isAmong(TERRAINS, tag)) return 'terrain';
  if (isAmong(tagsGiven(), tag)) return 'tag';
  if (isAmong(tagsInPlay(), tag))
    return territories.listed.some((place) => isAmong(tagsShown(campaign, place), tag)) ? 'tag' : 'game';
  return territories.find(tag) ? 'name' : 'tag';
}

const STATE_WORDS = {
  Unclaimed: 'unclaimed',
  Home: 'its owner’s home',
  'Cut off': 'cut off',
  Near: 'next to friendly land',
};

/** "is not cut off and has no Fort". */
function placeClauses(words: Vocabulary, where: readonly PlaceTest[]): string {
  const isHad = (test: PlaceTest): boolean => 'tag' in test && kindOfTag(words, test.tag) === 'tag' && isNoun(test.tag);
  const some = (had: boolean, not: boolean): string[] =>
    where
      .filter((test) => isHad(test) === had && test.not === not)
      .map((test) => ('tag' in test ? test.tag : STATE_WORDS[test.state]));
  const clauses = [
    ['is', all(some(false, false))],
    ['has', all(some(true, false).map(one))],
    ['is not', all(some(false, true), 'or')],
    ['has no', all(some(true, true), 'or')],
  ];
  return all(clauses.filter(([, what]) => what).map((clause) => clause.join(' ')));
}

/** "each Mine that is not cut off", or a territory's own name. */
function placeWords(words: Vocabulary, where: readonly PlaceTest[], counted: (noun: string) => string): string {
  const tags = where.flatMap((test) => ('tag' in test && !test.not ? [test] : []));
  const named = tags.find(({ tag }) => kindOfTag(words, tag) === 'name');
  const head = named ?? tags[0];
  const rest = placeClauses(
    words,
    where.filter((test) => test !== head),
  );
  if (named) return `${named.tag}${rest && ` (while it ${rest})`}`;
  return `${counted(head ? nounFor(head.tag) : 'territory')}${rest && ` that ${rest}`}`;
}

/** A game with no territory passes every test that is reversed. */
function whereFought(words: Vocabulary, where: readonly PlaceTest[], game: string): string {
  const marks = where.flatMap((test) => ('tag' in test && kindOfTag(words, test.tag) === 'game' ? [test] : []));
  const rest = where.filter((test) => !marks.some((mark) => mark === test));
  const marked = marks.length ? `${game} ${all(marks.map(({ tag, not }) => `${not ? 'not ' : ''}tagged ${tag}`))}` : '';
  if (!rest.length) return marked;
  if (rest.every(({ not }) => not)) return `${marked} anywhere that ${placeClauses(words, rest)}`;
  return `${marked} at ${placeWords(words, rest, one)}`;
}

function whenWords(words: Vocabulary, { when, moment, where }: Rule): string {
  if (moment === 'turn') return 'At the end of each turn';
  if (moment === 'taken') return `When ${placeWords(words, where, one)} is taken`;
  if (moment === 'action')
    return `When a player takes the action “${when}”${where.length ? ` at ${placeWords(words, where, one)}` : ''}`;
  const leads: Record<string, string> = {
    'Before a game': 'Before a game',
    'After a game': 'After a game',
    'Attacker wins': 'When the attacker wins',
    'Defender wins': 'When the defender wins',
    Draw: 'After a draw',
  };
  const lead = leads[when] ?? `After ${one(when)}`;
  return (
    lead + whereFought(words, where, lead.endsWith('game') ? '' : lead.endsWith('wins') ? ' a game' : ' in a game')
  );
}

const unitFor = ({ campaign }: Vocabulary, { name }: Counter): string =>
  campaign.ruleset.unitOf?.(campaign, name) ?? name;

const sizeOf = ({ text }: Amount): string => text.replace(/^[-+]/, '').replace('x', '×');

function several(amount: Amount, many: string): string {
  return amount.dice ? `${sizeOf(amount)} ${many}` : amountOf(Math.abs(amount.times), many);
}

function forEachWords(words: Vocabulary, { figure, per }: Multiplier): string {
  const each = (single: string, many: string, rest = ''): string =>
    ` for ${per > 1 ? `every ${per} ${many}` : `each ${single}`}${rest && ` ${rest}`}`;
  const land = (rest: string): string => each('territory', 'territories', rest);
  switch (figure.kind) {
    case 'counter': {
      const unit = unitFor(words, figure.counter);
      return each(
        amountOf(1, unit).slice(2),
        unit,
        figure.counter.heldBy === 'Team' ? 'that their team has' : 'that they have',
      );
    }
    case 'held':
      return each(nounFor(figure.tag), pluralFor(figure.tag), 'that they hold');
    case 'here':
      return each(`${figure.tag} tag`, `${figure.tag} tags`, 'there');
    case 'Territories held':
      return land('that they hold');
    case "Opponent's territories":
      return land('that their opponent holds');
    case 'Territories behind':
      return land('that they are behind');
    case 'Influence here':
      return each('Influence', 'Influence', 'that they have there');
    case 'Steps from home':
      return each('step', 'steps', 'that it is from their home');
    case 'Friendly neighbours':
      return each('friendly territory', 'friendly territories', 'next to it');
    case 'Turn':
      return each('turn', 'turns', 'so far');
  }
}

function testWords(words: Vocabulary, { of, least, most }: Condition): string {
  const range = (from = least, to = most): string =>
    to === undefined
      ? `${from} or more`
      : from === undefined
        ? `${to} or less`
        : from === to
          ? `${to}`
          : `${from} to ${to}`;
  const some = (single: string, many: string): string => {
    if (most === 0 && !least) return `no ${many}`;
    const last = (most ?? least) as number;
    const lead =
      most === undefined ? 'at least' : least === undefined ? 'at most' : least === most ? 'exactly' : `${least} to`;
    return `${lead} ${last} ${last === 1 ? single : many}`;
  };
  const land = some('territory', 'territories');
  switch (of.kind) {
    case 'dice':
      return `${/^D/.test(of.text) ? one(of.text) : of.text} rolls ${range()}`;
    case 'counter': {
      const unit = unitFor(words, of.counter);
      return `${of.counter.heldBy === 'Team' ? 'their team has' : 'they have'} ${some(amountOf(1, unit).slice(2), unit)}`;
    }
    case 'held':
      return `they hold ${some(nounFor(of.tag), pluralFor(of.tag))}`;
    case 'here':
      return `the place has ${some(`${of.tag} tag`, `${of.tag} tags`)}`;
    case 'Territories held':
      return `they hold ${land}`;
    case "Opponent's territories":
      return `their opponent holds ${land}`;
    case 'Territories behind':
      if (least === undefined && most !== undefined && most <= 0)
        return most
          ? `they are at least ${amountOf(-most, 'territories')} ahead`
          : 'they are not behind in territories';
      return most === 0 && least === 0 ? 'they are level in territories' : `they are ${land} behind`;
    case 'Influence here':
      return `they have ${some('Influence', 'Influence')} there`;
    case 'Steps from home':
      return `the place is ${some('step', 'steps')} from their home`;
    case 'Friendly neighbours':
      return `the place has ${some('friendly neighbour', 'friendly neighbours')}`;
    case 'Turn':
      return `it is turn ${range().replace('more', 'later').replace('less', 'earlier')}`;
  }
}

/** Who gets it, and what else Who asks of them. */
function whoWords(words: Vocabulary, rule: Rule, place: string): { whom: string; ifs: string[] } {
  const { who, named, moment, where } = rule;
  const has = (word: string): boolean => who.some((other) => other === word);
  const side = who.find((word) => word === 'Attacker' || word === 'Defender')?.toLowerCase();
  const fate = who.find((word) => word === 'Winner' || word === 'Loser')?.toLowerCase();
  const role =
    moment === 'taken'
      ? fate && `its ${has('Winner') ? 'new' : 'old'} owner`
      : moment === 'turn' || moment === 'action'
        ? (has('Owner') || (moment === 'turn' && where.length > 0)) && `the owner of ${place}`
        : (side ?? fate)
          ? `the ${side && fate ? `${has('Winner') ? 'winning' : 'losing'} ` : ''}${side ?? fate}`
          : has('Owner') && 'the player who owns the place';
  const isTeam = (holder: Rule['named'][number]): boolean => words.campaign.factions.isTeam(holder);
  const names = named.map((holder) => (isTeam(holder) ? `in ${holder.name}` : holder.name));
  const ifs = [
    (side ?? fate) && has('Owner') && 'they own the place',
    moment === 'action' && has('Owner') && has('Player') && 'it is their own',
  ];
  if (role || moment === 'action') ifs.push(names.length > 0 && `they are ${all(names, 'or')}`);
  const each = named.map((holder) => (isTeam(holder) ? `each player in ${holder.name}` : holder.name));
  const alone =
    each.length > 1 ? `each of ${all(names.map((name) => name.replace(/^in /, 'the players in ')))}` : each[0];
  return {
    whom: role || (moment === 'action' ? 'that player' : (alone ?? 'each player')),
    ifs: ifs.filter((clause) => typeof clause === 'string'),
  };
}

const quoted = (options: readonly string[]): string =>
  all(
    options.map((text) => `“${text}”`),
    'or',
  );

function giftWords(words: Vocabulary, rule: Rule, whom: string, place: string): string {
  const { gift, moment, forEach, max, who, named, when, where } = rule;
  const rate = `${forEach ? forEachWords(words, forEach) : ''}${max === undefined ? '' : `, up to ${max}`}`;
  const { actions } = words.campaign;
  const action = moment === 'action' ? actions.find(when) : undefined;
  const isAimed = !!action && actions.peek(action, 'target') !== 'None';
  switch (gift.effect) {
    case 'Counter': {
      const { counter, amount } = gift;
      const isLoss = amount.times < 0;
      if (counter === ARMY_POINTS)
        return `${whom} fields ${sizeOf(amount)} ${isLoss ? 'fewer' : 'more'} ${sizeOf(amount) === '1' ? 'point' : 'points'}${rate}`;
      const isPrice = whom === 'that player' && !amount.dice && !counter.mayBeNegative;
      const keeper =
        counter.heldBy !== 'Team'
          ? whom
          : whom === 'each player'
            ? 'each team'
            : whom.split(' ').length < 4
              ? `${whom}’s team`
              : `the team of ${whom}`;
      if (counter.isBuiltIn && counter.mayBeNegative)
        return `${whom} fields ${sizeOf(amount)} ${isLoss ? 'fewer' : 'more'} points in their next game${rate}`;
      return `${keeper} ${isLoss ? (isPrice ? 'pays' : 'loses') : 'gains'} ${several(amount, unitFor(words, counter))}${rate}`;
    }
    case 'Influence': {
      const there =
        moment === 'turn' ||
        isAimed ||
        where.some((test) => !test.not && !('tag' in test && kindOfTag(words, test.tag) === 'game'));
      const at = there
        ? 'there'
        : moment === 'action'
          ? 'in a territory that they pick'
          : 'where the game was, or where they pick if it had no place';
      const holder = moment === 'turn' && whom === 'each player' ? `the owner of ${place}` : whom;
      return `${holder} ${gift.amount.times < 0 ? 'loses' : 'gains'} ${several(gift.amount, 'Influence')} ${at}${rate}`;
    }
    case 'Land':
      return isAimed
        ? `${whom} takes the target, if it is unclaimed`
        : `${whom} has ${several(gift.amount, 'tries')} at taking land${rate}`;
    case 'No owner':
      return `${place} becomes unclaimed`;
    case 'Note': {
      const told = who.length || named.length ? whom : 'everyone';
      const about = told === 'everyone' && moment === 'turn' && where.length ? `, of ${place},` : '';
      return `${told} is told${about} ${gift.options.length > 1 ? 'one of ' : ''}${quoted(gift.options)}`;
    }
    default: {
      const tags =
        gift.options.length > 1 ? `one of the tags ${all(gift.options, 'or')}` : `the tag ${gift.options[0]}`;
      return `${place} ${gift.effect === 'Add tag' ? 'gains' : 'loses'} ${tags}`;
    }
  }
}

/** "turn 3", "turns 1 to 3" or "turn 4 and every later turn". */
function turnsWords({ least, most }: Condition): string {
  if (most === undefined) return `turn ${least} and every later turn`;
  return (least ?? 1) >= most ? `turn ${most}` : `turns ${least ?? 1} to ${most}`;
}

/** For a row that changes the place. No one gets it, so "they" is named, and Who is only a test that someone fits. */
function testsOfPlace({ moment, who, named }: Rule, whom: string, tests: readonly string[]): string[] {
  const hasWho = who.length + named.length > 0;
  const ofGame = !hasWho
    ? moment === 'taken'
      ? 'its new owner'
      : 'the winner'
    : whom.replace(/^each (of )?/, (_, of) => (of ? 'one of ' : 'a '));
  const they = moment === 'action' ? 'that player' : moment === 'turn' ? 'its owner' : ofGame;
  const verbs: Record<string, string> = { have: 'has', are: 'is', hold: 'holds', own: 'owns' };
  const told = tests.map((test) =>
    test.replace(/^they (\w+)/, (_, verb) => `${they} ${verbs[verb]}`).replace(/^their/, () => `${they}’s`),
  );
  if (moment === 'turn' && named.length && !told.some((test) => test.startsWith('its owner is')))
    return [
      `its owner is ${all(
        named.map(({ name }) => name),
        'or',
      )}`,
      ...told,
    ];
  if (!hasWho || told.some((test, i) => test !== tests[i])) return told;
  if (named.length) return [`${they} takes part`, ...told];
  if (moment === 'turn' || (moment === 'action' && who.includes('Owner'))) return ['it has an owner', ...told];
  if (who.includes('Owner')) return ['its owner fights', ...told];
  const isSure = !who.includes('Winner') && !who.includes('Loser');
  return isSure ? told : [`there is ${one(whom.replace(/^\w+ /, ''))}`, ...told];
}

/** A row of Rules, as a club member would say it. */
export function ruleSentence(words: Vocabulary, rule: Rule): string {
  const { moment, where, gift, onlyIf } = rule;
  const each = placeWords(words, where, (noun) => `each ${noun}`);
  const place = { turn: each, action: 'the target', taken: 'it', before: 'the place', after: 'the place' }[moment];
  const { whom, ifs } = whoWords(words, rule, place);
  const turns = onlyIf.find(({ of }) => of.kind === 'Turn');
  const own = [...ifs, ...onlyIf.filter((test) => test !== turns).map((test) => testWords(words, test))];
  const tests = changesThePlace(gift) ? testsOfPlace(rule, whom, own) : own;
  const when = whenWords(words, rule);
  const lead = !turns
    ? when
    : moment === 'turn'
      ? `At the end of ${turnsWords(turns)}`
      : `In ${turnsWords(turns)}, ${when.replace(/^./, (first) => first.toLowerCase())}`;
  return sentence(`${lead}, ${giftWords(words, rule, whom, place)}${tests.length ? `, if ${all(tests)}` : ''}`);
}

export function counterSentence({ name, heldBy, start }: Counter): string {
  if (heldBy === 'Game') return `Each side begins each game with ${amountOf(start, name)}.`;
  return `Each ${heldBy.toLowerCase()} keeps a count of ${name}, starting at ${start}.`;
}

export function actionSentence(
  words: Vocabulary,
  { row, where, limit }: { row: ActionRow; where: readonly PlaceTest[]; limit?: { most: number; per: string } },
): string {
  const { name, target, given } = row;
  const land = {
    'Own land': 'a territory of their own',
    'Unclaimed land': 'an unclaimed territory in reach',
    'Enemy land': 'an enemy territory in reach',
  };
  const at = target === 'None' ? '' : ` at ${land[target]}${where.length ? ` that ${placeClauses(words, where)}` : ''}`;
  const often = limit
    ? `, ${['never', 'once', 'twice'][limit.most] ?? `${limit.most} times`} ${limit.per === 'in all' ? 'in the campaign' : limit.per}`
    : '';
  if (given === 'By the organiser') return `The organiser may give a player “${name}”${at}${often}.`;
  return `A player may ${given === 'With orders' ? 'give the order' : 'take the action'} “${name}”${at}${often}.`;
}
