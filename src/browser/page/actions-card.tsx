// The club's own actions, on a player's page.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from '../../views/chart.js';
import type { Lately } from '../../views/lately.js';
import type { ActionView } from '../../views/view-actions.js';
import { Atlas, useBareMap } from '../atlas/atlas.js';
import { offersAbout } from '../cards/offer-buttons.js';
import { Button, Section } from '../parts/parts.js';
import { PickList } from '../parts/pickers.js';
import { useHold, useShell, useView } from '../parts/shell.js';

type TargetsProps = { chart: Chart; targets: string[]; picked?: string; pick: (name: string) => void };

function Targets({ chart, targets, picked, pick }: TargetsProps): JSX.Element {
  return (
    <>
      <Atlas
        chart={chart}
        map={useBareMap(chart)}
        marking={{ offered: targets, picked: picked ? [picked] : [], shaded: true }}
        inView={targets}
        tap={(name) => targets.includes(name) && pick(name)}
      />
      <PickList
        label="Where"
        choices={targets.map((name) => ({ name }))}
        picked={picked}
        pick={({ name }) => pick(name)}
      />
    </>
  );
}

/** An action with dice has no preview, so each takes a second press. */
function Action({ name, does, target, limit, isOrdered, isChancy, objection }: ActionView): JSX.Element {
  const [{ lately, ask, take }, view] = [useShell(), useView()];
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
        <Targets
          chart={(lately as Lately).chart}
          targets={targets}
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
