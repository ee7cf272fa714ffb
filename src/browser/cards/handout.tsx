import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Handout } from '../../views/handout.js';
import { Button, Copyable, Heading } from '../parts/parts.js';
import { useShell } from '../parts/shell.js';

export const HANDOUT = 'How This Campaign Is Played';

export function HandoutButton(): JSX.Element {
  const { show } = useShell();
  return <Button onClick={() => show({ is: 'handout' })}>{HANDOUT}</Button>;
}

function plainText({ title, sections }: Handout): string {
  const parts = sections.map(({ heading, lines }) => [heading, ...lines.map((line) => `- ${line}`)].join('\n'));
  return [title, ...parts].join('\n\n');
}

export function HandoutScreen(): JSX.Element {
  const { ask } = useShell();
  const [handout, setHandout] = useState<Handout>();
  useLayoutEffect(() => ask({ ask: 'handout' }, (reply) => setHandout(reply.handout)), []);
  return (
    <>
      <Heading text={handout?.title ?? HANDOUT} />
      {handout?.sections.map(({ heading, lines }) => (
        <Fragment key={heading}>
          <h2 class="minor">{heading}</h2>
          <ul class="handout">
            {lines.map((line, i) => (
              <li key={i}>{line}</li>
            ))}
          </ul>
        </Fragment>
      ))}
      {handout && <Copyable label="As text, to paste" button="Copy" text={plainText(handout)} rows={3} />}
    </>
  );
}
