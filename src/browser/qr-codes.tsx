// Links as QR codes, to hand out in the room. They are drawn here, so no link is sent anywhere to be made into one.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Button, Heading } from './parts/parts.js';

export interface Code {
  name: string;
  link: string;
  about: string;
}

function QrCard({ name, link, about }: Code): JSX.Element {
  // A scanner needs four clear squares on every side.
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <figure class="qr">
      <svg role="img" aria-label={`QR code: ${name}`} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
        <rect width={size} height={size} fill="#fff" />
        <path d={squares.join('')} />
      </svg>
      <figcaption>
        <b>{name}</b>
        <p class="small">{about}</p>
      </figcaption>
    </figure>
  );
}

interface CodesProps {
  codes: Code[];
  /** The one to show. Without it, all are laid out as cards. */
  first?: number;
  close: () => void;
}

/** Only one code is on the screen at a time, since anyone in the room who can see a code can take it. */
export function QrCodes({ codes, first, close }: CodesProps): JSX.Element {
  const [{ index, isHidden }, setShown] = useState({ index: first, isHidden: false });
  const [code, next] = index === undefined ? [] : codes.slice(index);
  return (
    <>
      <div class="unprinted">
        <Heading text={code ? `The code for ${code.name}` : 'Cards to cut out'} />
        <div class="row">
          {!code && (
            <Button look="main" onClick={() => print()}>
              Print
            </Button>
          )}
          {code && (isHidden || next) && (
            // The next code waits for a second press, so that the last player's camera does not catch it.
            <Button
              look="main"
              onClick={() => setShown({ index: (index ?? 0) + Number(!isHidden), isHidden: !isHidden })}
            >
              {isHidden ? 'Show the Code' : `Next: ${next?.name}`}
            </Button>
          )}
          <Button onClick={close}>Back to the Links</Button>
        </div>
      </div>
      <div class={code ? undefined : 'qr-cards'}>
        {(code ? (isHidden ? [] : [code]) : codes).map((one) => (
          <QrCard key={one.link} {...one} />
        ))}
      </div>
    </>
  );
}
