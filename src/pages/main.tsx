import { render } from 'preact';
import type { Opening } from '../sheets/views/pages.js';
import { MapDialog } from './map-dialog.js';
import { Panel } from './panel.js';

const opening: Opening = JSON.parse(document.getElementById('opening')?.textContent ?? '');
render(
  opening.view === 'map' ? (
    <MapDialog {...opening} />
  ) : (
    <Panel first={{ is: opening.view === 'battle' ? 'battle' : 'home' }} />
  ),
  document.getElementById('app') as HTMLElement,
);
