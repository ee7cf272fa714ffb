import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PageLink, PagesChange } from '../sheets/web/set-up.js';
import { Button } from './parts/parts.js';

/** `told` is shown if it goes through. */
export type Change = (wanted: PagesChange, told?: string) => void;

type ConfirmingProps = { button: string; label?: string; warning: string; yes: string; onYes: () => void };

/** A button for something that cannot be taken back, which first says what will happen. */
export function Confirming({ button, label, warning, yes, onYes }: ConfirmingProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [opener, question] = [useRef<HTMLButtonElement>(null), useRef<HTMLParagraphElement>(null)];
  useEffect(() => question.current?.focus(), [asking]);
  const reply = (agreed: boolean) => (): void => {
    setAsking(false);
    opener.current?.focus();
    if (agreed) onYes();
  };
  return (
    <>
      <button type="button" ref={opener} aria-label={label} aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {button}
      </button>
      {asking && (
        <div class="warning">
          <p ref={question} tabIndex={-1}>
            {warning}
          </p>
          <div class="row">
            <Button look="main" onClick={reply(true)}>
              {yes}
            </Button>
            <Button onClick={reply(false)}>Cancel</Button>
          </div>
        </div>
      )}
    </>
  );
}

/** For a browser that denies a dialog the clipboard. */
function CopyByHand({ message }: { message: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, [message]);
  return (
    <label>
      <span>This browser would not copy it. Press Ctrl+C now (⌘C on a Mac).</span>
      <textarea ref={box} readOnly rows={6} value={message} />
    </label>
  );
}

type LinkProps = { link: PageLink; change: Change; showCode: () => void; isForSpectators?: boolean };

export function LinkRow({ link, change, showCode, isForSpectators }: LinkProps): JSX.Element {
  const [copy, setCopy] = useState<{ message: string; copied: boolean }>();
  const { player, message } = link;
  const whose = player ?? (isForSpectators ? 'spectators' : 'the organiser');
  const isCurrent = copy?.message === message;
  const replace = isForSpectators ? 'spectator' : player === undefined ? 'organiser' : { player };
  const copyMessage = async (): Promise<void> => {
    setCopy(undefined);
    try {
      await navigator.clipboard.writeText(message);
      setCopy({ message, copied: true });
    } catch {
      setCopy({ message, copied: false });
    }
  };
  return (
    <li>
      <b>{player ?? (isForSpectators ? 'Spectators' : 'You, the organiser')}</b>
      <span role="status" class="small">
        {copy && !isCurrent ? 'Changed: send it again' : copy?.copied && 'Copied'}
      </span>
      <Button look="main" label={`Copy Message for ${whose}`} onClick={copyMessage}>
        Copy Message
      </Button>
      <Button label={`QR Code for ${whose}`} onClick={showCode}>
        QR Code
      </Button>
      <Confirming
        button="Replace Link"
        label={`Replace Link for ${whose}`}
        warning={`The old link for ${whose} stops working at once, so you will need to send the new one. No sealed order is lost.`}
        yes="Replace It"
        onYes={() => change({ replace }, `The link for ${whose} is replaced. Copy the message again.`)}
      />
      <input
        readOnly
        class="small"
        aria-label={`Link for ${whose}`}
        value={link.link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isCurrent && !copy.copied && <CopyByHand message={message} />}
    </li>
  );
}
