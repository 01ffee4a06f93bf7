import { count } from './count.ts';

/** An unreserved show's places have labels such as "Unreserved 12", whose numbers name no seat. */
export function isPlace(label: string): boolean {
  return /^Unreserved W?\d+$/.test(label);
}

export function seatName(label: string): string {
  if (!isPlace(label)) return label;
  return label.includes('W') ? 'Unreserved space' : 'Unreserved';
}

/** "A1, A2", or "2 unreserved places". */
export function seatList(seats: readonly { readonly label: string }[]): string {
  const labels = seats.map(({ label }) => label);
  const isCounted = labels.length > 1 && labels.some(isPlace);
  return isCounted ? count(labels.length, 'unreserved place') : labels.map(seatName).join(', ');
}
