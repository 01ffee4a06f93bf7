import type { Transaction } from '../../../db/database.ts';
import type { SetAside } from '../../../domain/set-asides/set-aside.ts';
import type { ShowTerms } from '../../../domain/show.ts';
import type { WaitingRoom } from '../../../domain/waiting-room/room.ts';

export interface StateRow extends Omit<ShowTerms, 'setAsides'> {
  readonly setAsides: readonly (Omit<SetAside, 'returnsAt'> & { returnsAt: string | null })[];
  readonly planId: string;
  readonly version: number;
  readonly stamp: string;
  readonly decidedAt: Date;
  readonly waitingRoom: WaitingRoom | null;
  readonly waitlistLength: number;
  readonly taken: readonly {
    readonly labels: string[];
    readonly holdId: string | null;
    readonly customerId: string | null;
    readonly expiresAt: string | null;
    readonly blockReason: string | null;
  }[];
}

/** One statement, so that each show is read as of one commit even outside a transaction. */
export function selectStates(db: Transaction, showIds: readonly string[]): Promise<StateRow[]> {
  return db.$queryRaw`
    SELECT s.*, v.version, v.stamp, v."decidedAt", v."waitlistLength",
      (SELECT to_json(c) FROM (
        SELECT currency, "taxRateBasisPoints", "onlineFee", "tillFee", "partnerFee",
               "customersMayCancel", "cancellationCutoffMinutes", "reservationCutoffMinutes",
               "keepsFeeOnCancellation", "signInUrl", "certificateRules", "timeZone", "tradingDayStartsAt",
               "refundsNeedManager", "complimentaryNeedsManager"
        FROM "Cinema" WHERE id = s."cinemaId") c
      ) AS cinema,
      (SELECT certificate FROM "Movie" WHERE id = s."movieId") AS certificate,
      (SELECT to_json(r) FROM "WaitingRoom" r WHERE "showId" = s.id) AS "waitingRoom",
      (SELECT coalesce(json_agg(a ORDER BY "createdAt", id), '[]')
        FROM "SetAside" a WHERE "showId" = s.id) AS "setAsides",
      (SELECT coalesce(json_agg(t), '[]') FROM (
        SELECT array_agg(label) AS labels, "holdId", "customerId", "expiresAt", "blockReason"
        FROM "ShowSeat" WHERE "showId" = s.id
        GROUP BY "holdId", "customerId", "expiresAt", "blockReason") t
      ) AS taken
    FROM "Show" s JOIN "ShowVersion" v ON v."showId" = s.id
    WHERE s.id = ANY(${showIds}::text[])`;
}
