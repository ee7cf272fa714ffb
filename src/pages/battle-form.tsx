import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fields } from '../actions/requests/command.js';
import type { FormField, Overview } from '../views/overview.js';
import { BackHome, Button, CellLink, Form, Heading, Labelled, Lines } from './parts.js';
import { call, type Trouble } from './server.js';
import type { Shell } from './shell.js';

const PAUSE_MS = 350;
const GRADE_LINES = 6;

function Input({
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

/** The script grades the scores, since no rule lives in the panel. A reply to older typing is dropped. */
function useGrade(battle: string | undefined, fields: Fields): { lines: string[]; look: string } {
  const [grade, setGrade] = useState({ lines: [] as string[], look: 'small' });
  useEffect(() => {
    let current = true;
    const settle = (lines: string[], look: string): void =>
      void (current && setGrade({ lines: lines.slice(0, GRADE_LINES), look }));
    const timer = setTimeout(() => {
      call('grade', { battle, fields }).then(
        (story) => settle(story, 'message'),
        (trouble: Trouble) =>
          settle('problems' in trouble ? trouble.problems.slice(0, 1).map(({ message }) => message) : [], 'small'),
      );
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [battle, fields]);
  return grade;
}

export function BattleForm({
  shell: { run, show },
  overview,
  name,
}: {
  shell: Shell;
  overview: Overview;
  name?: string;
}): JSX.Element {
  const battle = overview.battles.find((other) => other.name === name);
  // Only what was changed here is sent, so what someone has typed into the sheet meanwhile is kept.
  const [fields, setFields] = useState<Fields>({});
  const grade = useGrade(name, fields);
  const save = (then: (saved: string | undefined) => void): void =>
    run(async () => {
      const step = await call('advance', {
        command: { action: 'enter-battle', battle: name, fields },
        answers: [],
        confirmed: true,
        who: 'Panel',
      });
      if (step.status === 'refused') throw step;
      then(step.command && 'battle' in step.command ? step.command.battle : name);
    });

  return (
    <Form onSubmit={() => save((saved) => show({ is: 'action', command: { action: 'resolve', battle: saved } }))}>
      <Heading text={battle?.title ?? 'Add a battle'} />
      {battle && (
        <p class="small">
          {battle.briefing} <CellLink spot={battle}>Show its row</CellLink>
        </p>
      )}
      {overview.fields
        .filter(({ setUp }) => !(battle && setUp))
        .map((field) => (
          <Input
            key={field.key}
            field={field}
            value={fields[field.key] ?? battle?.values[field.key] ?? ''}
            set={(value) => setFields((before) => ({ ...before, [field.key]: value }))}
          />
        ))}
      <div aria-live="polite" id="grade">
        <Lines {...grade} />
      </div>
      <div class="row">
        <button type="submit" class="main">
          Resolve Battle
        </button>
        <Button onClick={() => save((saved) => show({ is: 'home', messages: [`${saved} is saved, and still open.`] }))}>
          Save for Later
        </Button>
      </div>
      <div class="row">
        <BackHome show={show} />
        {battle && (
          <Button look="quiet" onClick={() => show({ is: 'action', command: { action: 'cancel', battle: name } })}>
            Cancel Battle
          </Button>
        )}
      </div>
    </Form>
  );
}
