// The builder's fields. Each holds a cell's text as it would be typed, so a row typed by hand opens like a built one.

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { keyword } from '../../tables/spelling.js';
import { Button, Labelled, Select, TextInput } from '../parts/parts.js';

export interface FieldProps {
  label: string;
  value: string;
  set(text: string): void;
}

export const spelt = (options: readonly string[], typed: string): string =>
  options.find((option) => keyword(option) === keyword(typed)) ?? typed;

const withItem = (text: string, item: string): string => (text.trim() ? `${text.trim()}; ${item}` : item);

/** What was typed by hand stays on offer, even if it is a mistake. */
export function OneOf({
  options,
  value,
  blank = 'Pick one',
  ...field
}: FieldProps & { options: readonly string[]; blank?: string | false }): JSX.Element {
  const picked = spelt(options, value);
  const all = options.includes(picked) ? options : [picked, ...options];
  return <Select {...field} options={all} value={picked} wording={(option) => option || blank || ''} />;
}

export function Typing({
  label,
  hint,
  offered = [],
  ...field
}: FieldProps & { hint: string; offered?: readonly string[] }): JSX.Element {
  const id = useId();
  return (
    <Labelled label={label}>
      <TextInput {...field} placeholder={hint} list={id} autocomplete="off" />
      <datalist id={id}>
        {offered.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
    </Labelled>
  );
}

/** A list in one cell. Items may be typed, or picked from the groups. */
export function ListOf({
  hint,
  groups,
  ...field
}: FieldProps & { hint: string; groups: Record<string, readonly string[]> }): JSX.Element {
  const add = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    field.set(withItem(field.value, select.value));
    select.value = '';
  };
  return (
    <div class="row picker">
      <Typing {...field} hint={hint} />
      <select class="adder" aria-label={`Add to ${field.label}`} onChange={add}>
        <option value="">Add…</option>
        {Object.entries(groups).map(
          ([group, options]) =>
            options.length > 0 && (
              <optgroup key={group} label={group}>
                {options.map((option) => (
                  <option key={option} value={option}>
                    {option}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </div>
  );
}

const RANGES: Record<string, string> = { 'at least': '+', 'at most': ' or less', exactly: '' };

/** Only If, with a small form that words a test. */
export function Tests({ figures, ...field }: FieldProps & { figures: readonly string[] }): JSX.Element {
  const [test, setTest] = useState({ figure: 'D6', range: 'at least', number: '4' });
  const part = (key: keyof typeof test): Omit<FieldProps, 'label'> => ({
    value: test[key],
    set: (text) => setTest({ ...test, [key]: text }),
  });
  return (
    <>
      <Typing {...field} hint="Always" />
      <details>
        <summary>Build a test</summary>
        <OneOf label="What is tested" options={['D6', 'D3', '2D6', ...figures]} {...part('figure')} />
        <div class="row picker">
          <OneOf label="Must be" options={Object.keys(RANGES)} {...part('range')} />
          <Typing label="Number" hint="" {...part('number')} />
          <Button
            onClick={() => field.set(withItem(field.value, `${test.figure} ${test.number}${RANGES[test.range]}`))}
          >
            Add Test
          </Button>
        </div>
      </details>
    </>
  );
}
