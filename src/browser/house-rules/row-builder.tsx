// Building one row from lists, reading it back, and trying it.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { DraftedRow } from '../../actions/edit-house-rules.js';
import type { Typed } from '../../house-rules/recipes.js';
import type { Scene, Trial } from '../../house-rules/trying.js';
import type { HouseRulesView, RowRead } from '../../views/house-rules.js';
import { Button, Form, Heading, Labelled, Lines, Problems, Section, Select } from '../parts/parts.js';
import { call } from '../parts/server.js';
import { useShell } from '../parts/shell.js';
import { type FieldProps, ListOf, OneOf, spelt, Tests, Typing } from './fields.js';

const PAUSE_MS = 350;
const NOUNS = { rules: 'rule', counters: 'counter', actions: 'action' };
const WITHOUT_NUMBER = ['Note', 'Add tag', 'Remove tag', 'No owner'];

interface FormProps {
  house: HouseRulesView;
  typed: Typed;
  field(key: string, label: string): FieldProps;
  change(cells: Typed): void;
}

function placeTests({ words: { tags, states, places } }: HouseRulesView): Record<string, string[]> {
  const not = [...tags, ...states].map((test) => `not ${test}`);
  return { 'Your tags': tags, 'Kinds of land': states, 'Must not be': not, Territories: places };
}

function RuleFields({ house, typed, field, change }: FormProps): JSX.Element {
  const { events, words } = house;
  const names = events.map(({ name }) => name);
  const eventOf = (when = ''): (typeof events)[number] | undefined =>
    events.find(({ name }) => name === spelt(names, when));
  const event = eventOf(typed.when);
  const gets = spelt(WITHOUT_NUMBER, typed.gets ?? '');
  const hasNumber = !WITHOUT_NUMBER.includes(gets);
  // What the new event does not allow is dropped, so that the lists never leave a mistake behind.
  const setWhen = (when: string): void => {
    const { who = [], gets: allowed = [] } = eventOf(when) ?? {};
    const isLost = (item: string): boolean =>
      !!event?.who.includes(spelt(event.who, item)) && !who.includes(spelt(who, item));
    const kept = (typed.who ?? '')
      .split(';')
      .filter((item) => !isLost(item))
      .join(';')
      .trim();
    change({
      when,
      who: kept || (typed.who ? (who[0] ?? '') : ''),
      gets: allowed.includes(spelt(allowed, gets)) ? gets : '',
    });
  };
  const setGets = (next: string): void => {
    const isAlike = !WITHOUT_NUMBER.includes(next) ? hasNumber : next.endsWith('tag') && gets.endsWith('tag');
    change({
      gets: next,
      ...(!isAlike && typed.gets && { amount: '' }),
      ...(WITHOUT_NUMBER.includes(next) && { forEach: '', max: '' }),
    });
  };
  const amount = field('amount', gets === 'Note' ? 'Words of the note' : hasNumber ? 'Amount' : 'Tag');
  return (
    <>
      <OneOf {...field('when', 'When')} set={setWhen} options={names} />
      <OneOf
        {...field('who', 'Who')}
        options={['', ...whoMayBe(event?.who ?? []), ...words.names]}
        blank="No one in particular"
      />
      <ListOf {...field('where', 'Where')} hint="Anywhere" groups={placeTests(house)} />
      <OneOf {...field('gets', 'Gets')} set={setGets} options={event?.gets ?? []} />
      {!house.rows.counters.length && (
        <p class="small">To give something of your own, such as Glory, first go back and add a counter.</p>
      )}
      {gets === 'Note' ? (
        <Labelled label={amount.label}>
          <textarea rows={3} value={amount.value} onInput={({ currentTarget }) => amount.set(currentTarget.value)} />
        </Labelled>
      ) : hasNumber ? (
        <Typing {...amount} hint="3, -1, D6 or 2D6x10" offered={['1', '2', '3', '-1', 'D3', 'D6', '-D6', '2D6']} />
      ) : (
        gets !== 'No owner' && <Typing {...amount} hint="Such as Fort" offered={words.tags} />
      )}
      {!hasNumber && gets !== 'No owner' && <p class="small">For a pick or a lot, type: one of: A; B; C</p>}
      {(hasNumber || typed.forEach || typed.max) && (
        <div class="row picker">
          <Typing
            {...field('forEach', 'For Each')}
            hint="Just once"
            offered={[...words.figures, '3 Territories held']}
          />
          <Typing {...field('max', 'Max')} hint="No limit" />
        </div>
      )}
      <Tests {...field('onlyIf', 'Only If')} figures={words.figures} />
      <details>
        <summary>Narrow Who, or name several</summary>
        <ListOf
          {...field('who', 'Who, in full')}
          hint=""
          groups={{ 'Must also be': event?.who ?? [], 'Any of these': words.names }}
        />
      </details>
    </>
  );
}

/** With the pairs that a game allows, such as a winning attacker. */
function whoMayBe(who: readonly string[]): string[] {
  const pairs = ['Winner', 'Loser'].flatMap((fate) => ['Attacker', 'Defender'].map((side) => [fate, side]));
  return [...who, ...pairs.filter((pair) => pair.every((word) => who.includes(word))).map((pair) => pair.join('; '))];
}

function CounterFields({ field }: FormProps): JSX.Element {
  return (
    <>
      <OneOf {...field('heldBy', 'Held by')} options={['Player', 'Team', 'Game']} blank="Player" />
      <p class="small">A Game counter lasts for one game, and is printed in its briefing.</p>
      <Typing {...field('start', 'Start')} hint="0" />
    </>
  );
}

function ActionFields({ house, typed, field, change }: FormProps): JSX.Element {
  const setTarget = (target: string): void => change({ target, ...(target === 'None' && { where: '' }) });
  return (
    <>
      <OneOf
        {...field('target', 'Target')}
        set={setTarget}
        options={['None', 'Own land', 'Unclaimed land', 'Enemy land']}
        blank="None"
      />
      {((typed.target || 'None') !== 'None' || typed.where) && (
        <ListOf {...field('where', 'Where')} hint="Anywhere" groups={placeTests(house)} />
      )}
      <Typing {...field('limit', 'Limit')} hint="No limit" offered={['1 a turn', '2 a turn', '1 in all']} />
      <OneOf {...field('given', 'Given')} options={house.words.given} blank="At once" />
      <p class="small">Its price and effects are rules. Once it is saved, add rules with its name as When.</p>
    </>
  );
}

function Tried({
  house: { words },
  trial: { scene, lines },
  again,
}: {
  house: HouseRulesView;
  trial: Trial;
  again(scene: Scene): void;
}): JSX.Element {
  const parts: [keyof Scene, string, string[]][] = [
    ['player', scene.opponent ? 'Attacker' : 'Taken by', words.players],
    ['opponent', 'Defender', words.players],
    ['place', 'Place', ['', ...words.places]],
    ['outcome', 'Result', ['Attacker wins', 'Defender wins', 'Draw']],
    ['dice', 'Dice fall', ['High', 'Low']],
  ];
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView(), []);
  return (
    <div ref={top}>
      <Section title="If it happened today">
        <Lines look="story" lines={lines.length ? lines : ['Nothing would happen in this case.']} />
        <p class="small">Nothing is applied. The dice are supposed, and any pick or lot takes its first option.</p>
        <div class="supposed">
          {parts.map(
            ([key, label, options]) =>
              scene[key] !== undefined && (
                <Select
                  key={key}
                  label={label}
                  options={options}
                  value={scene[key]}
                  wording={(option) => option || 'None'}
                  set={(picked) => again({ ...scene, [key]: picked })}
                />
              ),
          )}
        </div>
      </Section>
    </div>
  );
}

interface BuilderProps {
  house: HouseRulesView;
  first: DraftedRow;
  save(row: DraftedRow): void;
  cancel(): void;
}

export function RowBuilder({ house, first, save, cancel }: BuilderProps): JSX.Element {
  const { ask, isPage } = useShell();
  const [typed, setTyped] = useState(first.typed);
  const [last, setLast] = useState<RowRead & { of: Typed }>();
  const { sheet, row } = first;
  const drafted = { sheet, row, typed };
  const isCurrent = last?.of === typed;
  const read = (scene?: Scene): void =>
    ask({ ask: 'house row', ...drafted, scene }, ({ houseRow }) => houseRow && setLast({ ...houseRow, of: typed }));
  // A link may ask only so often, so a page reads the row back by a press, and not at each keystroke.
  useEffect(() => {
    if (isPage) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const reply = await call('request', { ask: 'house row', ...drafted }).catch(() => undefined);
      const found = reply?.houseRow;
      if (isWanted) setLast((old) => (old?.of === typed ? old : found && { ...found, of: typed }));
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [typed]);

  const change = (cells: Typed): void => setTyped({ ...typed, ...cells });
  const field = (key: string, label: string): FieldProps => ({
    label,
    value: typed[key] ?? '',
    set: (text) => change({ [key]: text }),
  });
  const Fields = { rules: RuleFields, counters: CounterFields, actions: ActionFields }[sheet];
  const isNamed = sheet !== 'rules' && row && first.typed.name;
  const isUnfinished = sheet === 'rules' && (!typed.gets || (!typed.amount && typed.gets !== 'No owner')) && !row;
  return (
    <div class="house">
      <Form onSubmit={() => save(drafted)}>
        <Heading text={row ? `Change ${isNamed || `this ${NOUNS[sheet]}`}` : `A new ${NOUNS[sheet]}`} />
        {sheet !== 'rules' && !isNamed && (
          <Typing {...field('name', 'Name')} hint={sheet === 'counters' ? 'Such as Glory' : 'Such as Build a fort'} />
        )}
        <Fields house={house} typed={typed} field={field} change={change} />
        {isNamed && (
          <p class="small">
            {sheet === 'counters'
              ? 'To rename it, type the new name on the Counters sheet. Check Campaign then names the other cells.'
              : 'To rename it, use Rename, under Players and Names.'}
          </p>
        )}
        {isCurrent && last.trial && <Tried house={house} trial={last.trial} again={read} />}
        <div class="foot">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
          <div tabIndex={0} aria-live="polite" id="read-back" class={isCurrent ? undefined : 'outdated'}>
            {last?.sentence && <p class="message">{last.sentence}</p>}
            {isUnfinished ? (
              <p class="small">Fill in {typed.gets ? 'the amount' : 'Gets'}, and the rule is read back here.</p>
            ) : (
              <Problems
                problems={last?.problems.slice(0, 1) ?? []}
                look={row || sheet === 'rules' || typed.name ? 'problem' : 'small'}
              />
            )}
            <Problems problems={last?.warnings.slice(0, 1) ?? []} look="warning" />
          </div>
          <div class="row">
            <button type="submit" class="main">
              Save
            </button>
            {isPage && <Button onClick={() => read()}>Read It Back</Button>}
            {sheet !== 'counters' && <Button onClick={() => read({})}>Try It</Button>}
            <Button look="quiet" onClick={cancel}>
              Cancel
            </Button>
          </div>
        </div>
      </Form>
    </div>
  );
}
