import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mapSvg } from '../map/map-svg.js';
import type { Chart } from '../views/chart.js';
import { pngAddress, save, svgAddress } from './download.js';
import { Button } from './parts.js';

export function MapDialog({ chart }: { chart: Chart }): JSX.Element {
  const { svg, width, height } = useMemo(() => mapSvg(chart), [chart]);
  const [fitted, setFitted] = useState(true);
  const [status, setStatus] = useState('');
  const name = `${chart.title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}-turn-${chart.turn}`;
  const savePng = (): void => {
    setStatus('Making the picture…');
    pngAddress(svg, width, height).then(
      (address) => {
        save(address, `${name}.png`);
        setStatus('');
      },
      () => setStatus('This browser could not make a PNG of so large a map. Download the SVG instead.'),
    );
  };
  return (
    <main class="map">
      <div class="row">
        <Button look="main" onClick={savePng}>
          Download PNG
        </Button>
        <Button onClick={() => save(svgAddress(svg), `${name}.svg`)}>Download SVG</Button>
        <Button onClick={() => setFitted(!fitted)}>{fitted ? 'Full Size' : 'Fit to Window'}</Button>
        <span role="status">{status}</span>
      </div>
      {/* mapSvg escapes every name, and only an inline picture shows its tooltips. */}
      <div class={fitted ? 'picture fitted' : 'picture'} dangerouslySetInnerHTML={{ __html: svg }} />
    </main>
  );
}
