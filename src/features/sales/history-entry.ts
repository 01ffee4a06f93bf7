import type { HistoryEntry as Row } from '../../db/generated/client.ts';
import type { Reason } from '../../domain/reason.ts';

export interface HistoryEntry extends Omit<Row, 'note'> {
  readonly note: Reason | null;
}
