// The club's own actions, on a player's page.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActionView } from '../../views/view-actions.js';
import { LandPicker } from '../atlas/land-picker.js';
import { offersAbout } from '../cards/offer-buttons.js';
import { Button, Section } from '../parts/parts.js';
import { useHold, useShell, useView } from '../parts/shell.js';

/** An action with dice has no preview, so each takes a second press. */
function Action({ name, does, target, limit, isOrdered, isChancy, objection }: ActionView): JSX.Element {
  const [{ ask, take }, view] = [useShell(), useView()];
  const [offer] = offersAbout(view, 'action', name);
  const [begun, setBegun] = useState<{ targets?: string[]; territory?: string }>();
  const { targets, territory } = begun ?? {};
  const begin = (): void =>
    target ? ask({ ask: 'targets', name }, (reply) => setBegun({ targets: reply.targets })) : setBegun({});
  useHold(!!begun);
  const terms = [target && `On ${target}`, limit, isOrdered && 'Given with your orders'].filter(Boolean);
  return (
    <div class="action">
      <h3>{name}</h3>
      <p>{does.join(' · ')}</p>
      <p class="small">{objection ?? terms.join(' · ')}</p>
      {offer && targets && (
        <LandPicker
          label="Where"
          options={targets}
          picked={territory}
          pick={(place) => setBegun({ targets, territory: place })}
        />
      )}
      {offer && begun && isChancy && (
        <p class="small">Chance decides this one, so it has no preview and you cannot take it back.</p>
      )}
      {offer && (
        <div class="row">
          {!begun && (
            <Button label={`Choose ${name}`} onClick={begin}>
              Choose
            </Button>
          )}
          {begun && (!target || territory) && (
            <Button
              look="main"
              onClick={() => {
                setBegun(undefined);
                take({ command: { ...offer.command, territory } });
              }}
            >
              {territory ? `${name} at ${territory}` : name}
            </Button>
          )}
          {begun && (
            <Button look="quiet" onClick={() => setBegun(undefined)}>
              Not Now
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function ActionsCard(): JSX.Element | null {
  const { actions } = useView();
  return actions.length ? (
    <Section title="Actions">
      {actions.map((action) => (
        <Action key={action.name} {...action} />
      ))}
    </Section>
  ) : null;
}
