export type SeatAccess = 'STANDARD' | 'WHEELCHAIR' | 'COMPANION';

export interface Seat {
  readonly index: number;
  readonly label: string;
  readonly section: string | null;
  readonly row: string;
  readonly number: string;
  readonly x: number;
  readonly y: number;
  readonly category: string;
  readonly access: SeatAccess;
  readonly group: string | null;
}
