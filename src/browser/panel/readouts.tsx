import type { JSX } from 'preact';
import { BackHome, Heading, Lines, Problems } from '../parts/parts.js';
import type { Shell } from '../parts/shell.js';
import { useResult } from './proposal.js';

const MOST_LISTED = 200;

export function Check({ shell: { show } }: { shell: Shell }): JSX.Element {
  const found = useResult('check');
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
