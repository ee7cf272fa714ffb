import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Result } from '../sheets/serve.js';
import { BackHome, Heading, Labelled, Lines, Problems } from './parts.js';
import { call } from './server.js';
import type { Shell } from './shell.js';

const MOST_LISTED = 200;

export function Report({ shell: { run, show } }: { shell: Shell }): JSX.Element {
  const [parts, setParts] = useState<string[]>([]);
  useLayoutEffect(() => run(async () => setParts(await call('report', {}))), []);
  return (
    <>
      <Heading text="Turn Report" />
      <p class="small">Click in a part to select it, then copy it into your chat or forum.</p>
      {parts.map((part, i) => (
        <Labelled key={part} label={`Part ${i + 1}`}>
          <textarea readOnly rows={14} value={part} onFocus={(event) => event.currentTarget.select()} />
        </Labelled>
      ))}
      <div class="row">
        <BackHome show={show} />
      </div>
    </>
  );
}

export function Check({ shell: { run, show } }: { shell: Shell }): JSX.Element {
  const [found, setFound] = useState<Result<'check'>>();
  useLayoutEffect(() => run(async () => setFound(await call('check', null))), []);
  return (
    <>
      <Heading text="Check Campaign" />
      {found && (
        <>
          <Lines
            look="message"
            lines={[...found.notices, `Problems: ${found.problems.length}. Warnings: ${found.warnings.length}.`]}
          />
          <Problems problems={found.problems.slice(0, MOST_LISTED)} />
          <Problems problems={found.warnings.slice(0, MOST_LISTED)} look="warning" />
        </>
      )}
      <div class="row">
        <BackHome show={show} />
      </div>
    </>
  );
}
