import type { ReactNode } from 'react';
import type { ShowVisibility } from '../../generated/operations.ts';
import { Select } from '../../ui/fields.tsx';

export const VISIBILITY_NAMES: Record<ShowVisibility, string> = {
  PUBLIC: 'Public',
  LINK_ONLY: 'By link only',
  TILL_ONLY: 'Till only',
};

export function VisibilityField({ start }: { start?: ShowVisibility }): ReactNode {
  return (
    <Select
      label="Who can book"
      name="visibility"
      defaultValue={start}
      hint="Only a public show is listed. The till’s page for a show has its link."
    >
      {Object.entries(VISIBILITY_NAMES).map(([visibility, name]) => (
        <option key={visibility} value={visibility}>
          {name}
        </option>
      ))}
    </Select>
  );
}
