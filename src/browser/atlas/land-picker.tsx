// Picking a territory: on the map, or from a list that says what each one is.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type LandFacts, landNote } from '../../campaign/referee/question.js';
import type { Chart } from '../../views/chart.js';
import type { View } from '../../views/view.js';
import { Button } from '../parts/parts.js';
import { PickList } from '../parts/pickers.js';
import { call } from '../parts/server.js';
import { useShell, useView } from '../parts/shell.js';
import { Atlas, placeText, useBareMap } from './atlas.js';

const fetched = new WeakMap<View, Promise<Chart>>();

/** A page has the chart with its view. The panel fetches it when one is wanted, and makes do with the list until then. */
function useChart(isWanted: boolean): Chart | undefined {
  const [{ lately }, view] = [useShell(), useView()];
  const [chart, setChart] = useState<Chart>();
  useEffect(() => {
    if (lately || !isWanted) return;
    if (!fetched.has(view)) fetched.set(view, call('chart', null));
    fetched.get(view)?.then(setChart, () => fetched.delete(view));
  }, [isWanted, view]);
  return lately?.chart ?? chart;
}

/** The note for each of the chart's places, by name. */
export function landNotes(chart: Chart | undefined): Map<string, string> {
  return new Map(chart?.places.map((place) => [place.name, landNote(place)]));
}

interface LandProps {
  /** Territories by name, and any other options, such as Take nothing, which are only in the list. */
  options: readonly string[];
  /** A question's own facts, which may be ahead of the chart's. */
  land?: readonly (LandFacts | null)[];
  picked?: string;
  pick: (option: string) => void;
  /** The map waits behind a button, as where several questions share a screen. */
  isFolded?: boolean;
}

function Offered({ chart, options, land, picked, pick }: LandProps & { chart: Chart }): JSX.Element {
  const [missed, setMissed] = useState<string>();
  const offered = options.filter((_, i) => !land || land[i]);
  const about = chart.places.find(({ name }) => name === (missed ?? picked));
  const tap = (place: string): void => {
    setMissed(offered.includes(place) ? undefined : place);
    if (offered.includes(place)) pick(place);
  };
  return (
    <>
      <Atlas
        chart={chart}
        map={useBareMap(chart)}
        marking={{ offered, picked: offered.filter((name) => name === picked), shaded: true }}
        inView={offered}
        tap={tap}
      />
      <p class="small" role="status">
        {missed && <b>That is not one of the choices. </b>}
        {about
          ? `${placeText(chart, about.name)} · Value ${about.value ?? 1}`
          : 'Tap a marked territory, or use the list.'}
      </p>
    </>
  );
}

/** The map alone. A campaign with no map has none. */
export function LandMap(props: LandProps): JSX.Element | null {
  const [isOpened, setOpened] = useState(false);
  const isOpen = isOpened || !props.isFolded;
  const chart = useChart(isOpen);
  if (chart?.board) return isOpened ? <p class="small">This campaign has no map.</p> : null;
  if (isOpen) return chart ? <Offered {...props} chart={chart} /> : null;
  return (
    <Button look="quiet" onClick={() => setOpened(true)}>
      Choose on the Map
    </Button>
  );
}

/** The map and the list. With `pickListed`, a press in the list does that instead of `pick`. */
export function LandPicker(props: LandProps & { label: string; pickListed?: (option: string) => void }): JSX.Element {
  const { label, options, land, picked, pick, pickListed = pick } = props;
  const notes = landNotes(useChart(!land));
  const choices = options.map((name, i) => ({ name, facts: land ? landNote(land[i]) : notes.get(name) }));
  return (
    <div class="land">
      <LandMap {...props} />
      <PickList label={label} choices={choices} picked={picked} pick={({ name }) => pickListed(name)} />
    </div>
  );
}
