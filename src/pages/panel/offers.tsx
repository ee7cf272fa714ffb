import type { JSX } from 'preact';
import type { Offer } from '../../views/kinds-of-campaign.js';

/** Radio buttons and not a dropdown, so that every sentence can be read before choosing. */
export function Offers({
  label,
  offers,
  picked,
  pick,
}: {
  label: string;
  offers: readonly Offer[];
  picked: Offer | undefined;
  pick: (name: string) => void;
}): JSX.Element | null {
  if (offers.length < 2) return null;
  return (
    <fieldset class="offers">
      <legend>{label}</legend>
      {offers.map(({ name, about }) => (
        <label key={name}>
          <input type="radio" name={label} checked={name === picked?.name} onChange={() => pick(name)} />
          <span>{name}</span>
          <small class="small">{about}</small>
        </label>
      ))}
    </fieldset>
  );
}
