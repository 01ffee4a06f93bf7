import type { Seat } from './seat.ts';

/** A seat's label, such as "D4", "11-1" or "Balcony D4". */
export function labelOf({
  section,
  row,
  number,
}: Pick<Seat, 'section' | 'row' | 'number'>): string {
  const inSection = /\d$/.test(row) ? `${row}-${number}` : `${row}${number}`;
  return section === null ? inSection : `${section} ${inSection}`;
}

/** What is left of a name once letter case and spaces are ignored. */
export function nameKey(name: string): string {
  return name.normalize().replace(/\s/g, '').toLowerCase();
}

export function sectionKey(seat: Pick<Seat, 'section'>): string {
  return nameKey(seat.section ?? '');
}

export function rowKey(seat: Pick<Seat, 'section' | 'row'>): string {
  return `${sectionKey(seat)} ${nameKey(seat.row)}`;
}
