import type { JSX } from 'preact';
import type { Waiting } from '../actions/answers/answer-sheet.js';
import { TITLES } from '../actions/requests/command.js';
import { groupBy, unique } from '../tables/collections.js';
import { list } from '../tables/words.js';
import { Button, CellLink, Heading, Lines } from './parts.js';
import { call } from './server.js';
import type { Shell } from './shell.js';

export function Home({
  shell: { overview, run, show },
  messages = [],
}: {
  shell: Shell;
  messages?: string[];
}): JSX.Element {
  const act = (action: 'give-order' | 'run-orders' | 'end-turn' | 'undo'): JSX.Element => (
    <Button look={overview?.next === action && 'main'} onClick={() => show({ is: 'action', command: { action } })}>
      {TITLES[action]}
    </Button>
  );
  const more = (
    <div class="row">
      {overview !== null && (
        <Button look="quiet" onClick={() => show({ is: 'check' })}>
          Check Campaign
        </Button>
      )}
      <Button look={overview === null ? 'main' : 'quiet'} onClick={() => show({ is: 'new' })}>
        New Campaign
      </Button>
      <Button look="quiet" onClick={() => show({ is: 'home' })}>
        Refresh
      </Button>
    </div>
  );
  if (!overview) {
    return (
      <>
        <Heading text="Marchwarden" />
        {overview === null && <p>This spreadsheet has no campaign yet. Starting one takes a minute.</p>}
        {more}
      </>
    );
  }
  return (
    <>
      <Heading text={overview.title} />
      <p class="small">
        Turn {overview.turn} · {overview.ruleset}
      </p>
      <Lines look="message" lines={messages} />
      <p class="waiting">{overview.waitingFor}</p>

      {overview.questions.length > 0 && <h2>Questions</h2>}
      {[...groupBy(overview.questions, ({ title }) => title)].map(([title, questions]) => (
        <button
          type="button"
          class="card"
          key={title}
          onClick={() => show({ is: 'action', command: (questions[0] as Waiting).command })}
        >
          <b>{title}</b>
          <span class="small">
            Waiting for {list(unique(questions.map(({ player }) => player ?? 'the organiser')))} to answer
          </span>
        </button>
      ))}

      <h2>Orders</h2>
      {overview.orders.map((order) => (
        <p key={order.cell}>
          <CellLink spot={order}>{order.text}</CellLink>
        </p>
      ))}
      <div class="row">
        {act('give-order')}
        {act('run-orders')}
      </div>

      <h2>Battles</h2>
      {overview.battles.map(({ name, title, owed }) => (
        <button type="button" class="card" key={name} onClick={() => show({ is: 'battle', name })}>
          <b>{name.startsWith(title) ? name : `${name}: ${title}`}</b>
          <span class="small">{owed}</span>
        </button>
      ))}
      <div class="row">
        <Button onClick={() => show({ is: 'battle' })}>Add a Battle</Button>
      </div>

      <h2>Campaign</h2>
      <div class="row">
        {act('end-turn')}
        {act('undo')}
      </div>
      <div class="row">
        <Button onClick={() => run(async () => void (await call('showMap', null)))}>Show Map</Button>
        <Button onClick={() => show({ is: 'report' })}>Turn Report</Button>
      </div>
      {more}
    </>
  );
}
