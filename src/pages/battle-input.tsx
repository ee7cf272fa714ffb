import type { JSX } from 'preact';
import type { FormField } from '../views/overview.js';
import { Labelled } from './parts.js';

export function BattleInput({
  field,
  value,
  set,
}: {
  field: FormField;
  value: string | boolean;
  set: (value: string | boolean) => void;
}): JSX.Element {
  const { label, help, type, options } = field;
  const text = String(value);
  return (
    <Labelled label={label} help={help}>
      {type === 'tick' ? (
        <input type="checkbox" checked={value === true} onChange={(event) => set(event.currentTarget.checked)} />
      ) : type === 'choice' ? (
        <select value={text} onChange={(event) => set(event.currentTarget.value)}>
          {[...new Set(['', ...options, text])].map((option) => (
            <option key={option} value={option}>
              {option}
            </option>
          ))}
        </select>
      ) : (
        <input
          inputMode={type === 'number' ? 'numeric' : 'text'}
          value={text}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}
