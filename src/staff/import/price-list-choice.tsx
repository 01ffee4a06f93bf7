import type { ReactNode } from 'react';
import type { Venue } from '../catalogue/use-catalogue.ts';
import { Select } from '../ui/fields.tsx';

export function PriceListChoice({ venue, hint }: { venue: Venue; hint: string }): ReactNode {
  return (
    <Select label="Price list" name="priceListName" hint={hint}>
      <option value="">None</option>
      {venue.priceLists.map(({ id, name }) => (
        <option key={id} value={name}>
          {name}
        </option>
      ))}
    </Select>
  );
}
