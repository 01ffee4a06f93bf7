import type { ReactNode } from 'react';
import { Select } from '../ui/fields.tsx';
import { OPTION_LABELS } from './findings.tsx';

export function DateOrderChoice(): ReactNode {
  return (
    <Select label={OPTION_LABELS.dateOrder} name="dateOrder">
      <option value="">The file’s other dates suggest</option>
      <option value="DAY_FIRST">1 February</option>
      <option value="MONTH_FIRST">2 January</option>
    </Select>
  );
}
