import type { Messages } from '../messages.ts';

/** An unreserved show's places have labels such as "Unreserved 12", whose numbers name no seat. */
export function isPlace(label: string): boolean {
  return /^Unreserved W?\d+$/.test(label);
}

export function nameOfSeat(label: string, messages: Messages): string {
  return isPlace(label) ? messages.unreserved : label;
}

/** The labels of seats, or else one phrase that counts the places. */
export function namesOfSeats(labels: readonly string[], messages: Messages): readonly string[] {
  return labels.some(isPlace) ? [messages.unreservedPlaces({ count: labels.length })] : labels;
}
