// Apart from the scene, so that the page which draws the map carries none of the code that reads a campaign.
import type { Mark } from '../campaign/marks.js';
import type { Place, Scene } from './scene.js';

export function holderOf(place: Place): number | undefined {
  return place.occupier ?? place.owner;
}

export function marksOn({ marks }: Scene, place: Place): Mark[] {
  return marks.filter(({ key }) => place.marks.includes(key));
}
