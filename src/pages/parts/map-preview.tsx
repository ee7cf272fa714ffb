import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mapSvg } from '../../map/map-svg.js';
import type { Chart } from '../../views/chart.js';
import { svgAddress } from './download.js';
import { Button } from './parts.js';

/** A map that is not a campaign's yet. The panel is too narrow to read one in, so it can be enlarged or opened out. */
export function MapPreview({ chart, label, open }: { chart: Chart; label: string; open?: () => void }): JSX.Element {
  const { address, width } = useMemo(() => {
    const picture = mapSvg(chart);
    return { address: svgAddress(picture.svg), width: picture.width };
  }, [chart]);
  const [isLarge, setLarge] = useState(false);
  return (
    <>
      <div class="preview" tabIndex={isLarge ? 0 : undefined}>
        <img src={address} alt={label} style={isLarge ? { width: `${width}px` } : undefined} />
      </div>
      <div class="row">
        <Button onClick={() => setLarge(!isLarge)}>{isLarge ? 'Fit' : 'Zoom In'}</Button>
        {open && <Button onClick={open}>Open Large</Button>}
      </div>
    </>
  );
}
