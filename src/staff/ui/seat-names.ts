import { count } from './count.ts';

/** An unreserved show's places have labels such as "Unreserved 12", whose numbers name no seat. */
export function isPlace(label: string): boolean {
  return /^Unreserved W?\d+$/.test(label);
}

function isSpace(place: string): boolean {
  return place.includes('W');
}

export function seatName(label: string): string {
  if (!isPlace(label)) return label;
  return isSpace(label) ? 'Unreserved space' : 'Unreserved';
}

export function seatList(seats: readonly { readonly label: string }[]): string {
  return labelList(seats.map(({ label }) => label));
}

/** "A1, A2", or "2 unreserved places". */
export function labelList(labels: readonly string[]): string {
  if (!labels.some(isPlace)) return labels.join(', ');
  const spaces = labels.filter(isSpace).length;
  const places = labels.length - spaces;
  return [places && count(places, 'unreserved place'), spaces && count(spaces, 'wheelchair space')]
    .filter(Boolean)
    .join(', ');
}
