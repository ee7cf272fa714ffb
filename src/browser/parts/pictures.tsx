// Maps as pictures, to show and to download.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { mapSvg } from '../../map/map-svg.js';
import type { Chart } from '../../views/chart.js';
import { Button } from './parts.js';

// Browsers give a blank picture for a canvas past these.
const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 60_000_000;

export function svgAddress(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
}

export function fileName(title: string): string {
  return title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80);
}

export function save(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}

export async function pngOf(svg: string, width: number, height: number, sharpness = 2): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const scale = Math.min(sharpness, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The browser made no picture.');
  return blob;
}

/** A map that is not a campaign's yet. The panel is too narrow to read one in, so it can be enlarged or opened out. */
export function MapPreview({ chart, label, open }: { chart: Chart; label: string; open?: () => void }): JSX.Element {
  const { address, width } = useMemo(() => {
    const picture = mapSvg(chart);
    return { address: svgAddress(picture.svg), width: picture.width };
  }, [chart]);
  const [isLarge, setLarge] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  // The corner of a map is only margin and sea.
  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }, [isLarge]);
  return (
    <>
      <div class="preview" ref={frame} tabIndex={isLarge ? 0 : undefined}>
        <img src={address} alt={label} style={isLarge ? { width: `${width}px` } : undefined} />
      </div>
      <div class="row">
        <Button onClick={() => setLarge(!isLarge)}>{isLarge ? 'Fit' : 'Zoom In'}</Button>
        {open && <Button onClick={open}>Open Large</Button>}
      </div>
    </>
  );
}
