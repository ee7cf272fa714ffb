// A page's tabs that are only for reading.

import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Lately, TurnNews } from '../../views/lately.js';
import type { Standing } from '../../views/standings.js';
import type { View } from '../../views/view.js';
import { Atlas, placeText, useBareMap, usePictureAddress, withRoutes } from '../atlas/atlas.js';
import { Button, Section, Select, Swatch } from '../parts/parts.js';
import { PickList, TurnPicker } from '../parts/pickers.js';
import { useShell } from '../parts/shell.js';

interface TabProps {
  view: View;
  lately: Lately;
}

const [SEALED, LATEST] = ['Your sealed orders', 'The latest moves'];

export function MapTab({ view, lately }: TabProps): JSX.Element {
  const [picked, setPicked] = useState<{ name: string; isListed?: boolean }>();
  const [arrows, setArrows] = useState(SEALED);
  const routes = view.orders?.own?.sealed.map(({ places }) => places) ?? [];
  const showsSealed = routes.length > 0 && arrows === SEALED;
  const chart = useMemo(
    () => (showsSealed ? withRoutes(lately.chart, view.you ?? '', routes) : lately.chart),
    [lately, showsSealed],
  );
  const map = useBareMap(chart);
  const key = usePictureAddress(useMemo(map.key, [map]));
  const names = picked?.name ? [picked.name] : [];
  return (
    <Section title="Map">
      <div class="large">
        <Atlas
          chart={chart}
          map={map}
          marking={{ picked: names, ordered: showsSealed ? routes.flatMap((places) => places.slice(-1)) : [] }}
          inView={picked?.isListed ? names : []}
          tap={(name) => setPicked({ name })}
        />
      </div>
      <p role="status" class="story">
        {placeText(chart, picked?.name) || 'Tap a territory to read about it.'}
      </p>
      {routes.length > 0 && lately.chart.arrows.length > 0 && (
        <PickList
          label="What the arrows show"
          choices={[{ name: SEALED }, { name: LATEST }]}
          picked={arrows}
          pick={({ name }) => setArrows(name)}
        />
      )}
      <Select
        label="Find a territory"
        options={['', ...chart.places.map(({ name }) => name).sort((a, b) => a.localeCompare(b))]}
        value={picked?.name ?? ''}
        set={(name) => setPicked({ name, isListed: true })}
      />
      <img class="key" src={key} alt="The key to the map’s colours and signs" />
    </Section>
  );
}

/** A phone has room for only one counter's column, so the others are told under the name. */
function remarkOn({ army, team, retired, out, way, rank, counters }: Standing, inColumn?: string): string {
  const others = counters.flatMap(({ name, amount = '?' }) => (name === inColumn ? [] : `${name}\u00a0${amount}`));
  const state = retired ? 'Retired' : !rank ? 'Non-player' : out ? 'Out' : way;
  const side = team?.score === undefined ? team?.name : `${team.name} (${team.score})`;
  return [army, side, ...others, state].filter(Boolean).join(' · ');
}

export function StandingsTab({ view: { standings, you, ruleset, scoredBy } }: TabProps): JSX.Element {
  const column = scoredBy ?? standings[0]?.counters[0]?.name;
  const hasValues = standings.some(({ value, territories }) => value !== territories);
  return (
    <Section title="Standings">
      <table>
        <thead>
          <tr>
            <th scope="col" aria-label="Rank">
              #
            </th>
            <th scope="col" class="who">
              Player
            </th>
            {column && <th scope="col">{column}</th>}
            <th scope="col">Land</th>
            {hasValues && <th scope="col">Value</th>}
            <th scope="col" aria-label="Won, drawn and lost">
              W–D–L
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.player} class={standing.player === you ? 'you' : undefined}>
              <td>{standing.rank}</td>
              <th scope="row" class="who">
                <Swatch colour={standing.colour} />
                {standing.player}
                {standing.player === you && ' (you)'}
                <p class="small">{remarkOn(standing, column)}</p>
              </th>
              {column && (
                <td>{standing.counters.find(({ name }) => name === column)?.amount ?? standing.extras?.[column]}</td>
              )}
              <td>{standing.territories}</td>
              {hasValues && <td>{standing.value}</td>}
              <td>
                {standing.won}–{standing.drawn}–{standing.lost}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">Played under {ruleset}.</p>
    </Section>
  );
}

function NewsLines({ news: { turn, sections }, none }: { news: TurnNews; none: string }): JSX.Element {
  if (!sections) return <p>Turn {turn} is not on record, so what happened in it is not known.</p>;
  return (
    <>
      {!sections.length && <p>{none}</p>}
      {sections.map(({ heading, lines }) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          <ul class="rows">
            {lines.map((line, i) => (
              <li key={i}>{line}</li>
            ))}
          </ul>
        </Fragment>
      ))}
    </>
  );
}

const NO_NEWS_YET =
  'Nothing has happened yet. Orders that have been run, battles, rulings and land that changes hands are told here.';

/** It opens at the turn that is being played, or at the one before while that has no news. */
export function NewsTab({ view, lately: { news: current } }: TabProps): JSX.Element {
  const { ask, isBusy } = useShell();
  const [picked, setPicked] = useState<number>();
  const [fetched, setFetched] = useState<TurnNews>();
  const isQuiet = !current.sections?.length;
  const turn = Math.min(picked ?? (isQuiet ? Math.max(current.turn - 1, 1) : current.turn), current.turn);
  const news = [current, fetched].find((other) => other?.turn === turn);
  const fetch = (): void => ask({ ask: 'news', turn }, (reply) => setFetched(reply.news));
  useLayoutEffect(() => {
    if (!news) fetch();
  }, [turn]);
  const latest = isQuiet ? view.latestTurn : current.turn;
  return (
    <Section title={`News of turn ${news?.namedTurn ?? turn}`}>
      {picked === undefined && turn < latest && <p class="small">Turn {latest} has no news yet.</p>}
      {latest > 1 && <TurnPicker latest={latest} turn={turn} pick={setPicked} />}
      {news && <NewsLines news={news} none={news === current ? NO_NEWS_YET : 'Nothing happened in this turn.'} />}
      {!news && !isBusy && (
        <div class="row">
          <Button onClick={fetch}>Show Turn {turn}</Button>
        </div>
      )}
    </Section>
  );
}
