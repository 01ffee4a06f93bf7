const holdOf = (label: string) => `(SELECT "holdId" FROM "ShowSeat" WHERE label = '${label}')`;
const inHistory = (action: string, label: string) =>
  `action = '${action}' AND '${label}' = ANY(labels)`;
const copyEntry = (kind: string, asKind: string) =>
  `INSERT INTO "LedgerEntry"
   SELECT (jsonb_populate_record(e, jsonb_build_object(
     'position', position + 100, 'id', id || 'x', 'kind', '${asKind}'))).*
   FROM "LedgerEntry" e WHERE kind = '${kind}'`;

/** A name, a statement that does the damage, and what the audit must say. One for each query. */
export const DAMAGE: [string, string, RegExp][] = [
  [
    'a seat that is both held and sold',
    `UPDATE "Hold" SET seats = jsonb_set(seats, '{0,label}', '"B1"') WHERE status = 'ACTIVE'`,
    /^ONE_OWNER: Seat B1 belongs to holds \S+ and /,
  ],
  [
    'a seat that is set aside twice',
    `INSERT INTO "SetAside" SELECT (jsonb_populate_record(a, '{"id": "x"}')).* FROM "SetAside" a`,
    /^ONE_OWNER: Seat G5 is set aside 2 times/,
  ],
  [
    "a hold on another partner's seats",
    `UPDATE "SetAside" SET "partnerId" = 'other', "createdAt" = '2000-01-01'`,
    /^ONE_OWNER: Hold \S+ took seat G5/,
  ],
  [
    'a wheelchair ticket on an ordinary seat',
    `UPDATE "Ticket" SET access = 'WHEELCHAIR' WHERE label = 'B1'`,
    /^COUNTS: The ticket for seat B1 is for a wheelchair/,
  ],
  [
    "an unreserved show on its hall's seats",
    `UPDATE "Show" SET seating = 'UNRESERVED'`,
    /^COUNTS: The unreserved show has 0 places/,
  ],
  [
    'a waitlist that is miscounted',
    `UPDATE "ShowVersion" SET "waitlistLength" = 0`,
    /^COUNTS: The waitlist counts 0 parties, and has 1/,
  ],
  [
    'an offer that has revived',
    `UPDATE "WaitlistEntry" SET stage = 'WAITING' WHERE stage = 'OFFERED'`,
    /^COUNTS: Waitlist entry \S+ is WAITING, and has 1 offers/,
  ],
  [
    'a party that was passed over',
    `UPDATE "WaitlistEntry" SET "joinedVersion" = 0 WHERE stage = 'WAITING'`,
    /^COUNTS: Waitlist entry \S+ is waiting, and a later party/,
  ],
  [
    'a private show in the listings',
    `UPDATE "Show" SET visibility = 'LINK_ONLY'`,
    /^COUNTS: The show is PUBLISHED and LINK_ONLY/,
  ],
  [
    'a use of a code that is not counted',
    `UPDATE "DiscountUse" SET tickets = 0`,
    /^COUNTS: .* has a code on 1 tickets, and is counted for 0/,
  ],
  [
    'a discount that is not what its code gives',
    `UPDATE "Hold" SET seats = jsonb_set(seats, '{0,discount}', '1') WHERE "appliedCode" IS NOT NULL`,
    /^COUNTS: .* has 1 off/,
  ],
  [
    'a discount past its limit',
    `UPDATE "Discount" SET "maxOrders" = 2`,
    /^COUNTS: Discount TEN is past its limit, with 3 orders/,
  ],
  [
    'a single-use code that is used twice',
    `UPDATE "DiscountUse" SET "codeKey" = (SELECT min(key) FROM "DiscountCode" WHERE kind = 'SINGLE_USE')`,
    /^COUNTS: A single-use code is used by holds \S+ and /,
  ],
  [
    'prices that changed with no entry in the change log',
    `UPDATE "Show" SET prices = '[]'`,
    /^HISTORY: The change log leaves prices as /,
  ],
  ['half a hold', `DELETE FROM "ShowSeat" WHERE label = 'A2'`, /^WHOLE_HOLDS: .* seat A2/],
  [
    'a ticket with no seat',
    `DELETE FROM "ShowSeat" WHERE label = 'B2'`,
    /^WHOLE_HOLDS: .* seat B2/,
  ],
  [
    'an empty hold',
    `UPDATE "Hold" SET seats = '[]' WHERE status = 'ACTIVE'`,
    /^WHOLE_HOLDS: .* no seats/,
  ],
  [
    'a release that left its seats',
    `UPDATE "Hold" SET status = 'RELEASED' WHERE status = 'ACTIVE'`,
    /^NO_STRANDED_SEATS: Seat A1 is HELD/,
  ],
  [
    'a cancellation that left its seat',
    `UPDATE "Ticket" SET "canceledAt" = now() WHERE label = 'B2'`,
    /^NO_STRANDED_SEATS: Seat B2 is BOOKED/,
  ],
  [
    'a seat that outlasts its hold',
    `UPDATE "ShowSeat" SET "expiresAt" = '2999-01-01' WHERE label = 'A1' AND status = 'HELD'`,
    /^NO_STRANDED_SEATS: Seat A1 is taken until 2999/,
  ],
  [
    'an unpaid reservation that would never lapse',
    `UPDATE "ShowSeat" SET status = 'BOOKED', "expiresAt" = NULL WHERE label = 'D1'`,
    /^NO_STRANDED_SEATS: Seat D1 is taken until the show/,
  ],
  [
    'a block with no reason',
    `UPDATE "ShowSeat" SET "blockReason" = NULL WHERE label = 'G1'`,
    /^NO_STRANDED_SEATS: Seat G1 is blocked/,
  ],
  [
    'tickets for a cancelled show',
    `UPDATE "Show" SET status = 'CANCELED'`,
    /^NO_STRANDED_SEATS: .* cancelled show/,
  ],
  [
    'a show that cannot be locked',
    'DELETE FROM "ShowVersion"',
    /^NO_STRANDED_SEATS: .* no version/,
  ],
  [
    'a wrong count of seats',
    'UPDATE "SeatingPlan" SET "seatCount" = 81',
    /^COUNTS: .* 81 seats, and has 80/,
  ],
  [
    'a seat outside the plan',
    `UPDATE "ShowSeat" SET label = 'Z9' WHERE label = 'G1'`,
    /^COUNTS: Seat Z9/,
  ],
  [
    'a confirmed hold with no booking',
    `DELETE FROM "Booking" WHERE "holdId" = ${holdOf('B1')}`,
    /^COUNTS: .* CONFIRMED, and has no booking/,
  ],
  ['a lost ticket', `DELETE FROM "Ticket" WHERE label = 'B3'`, /^COUNTS: The ticket for seat B3/],
  [
    'a cancelled booking that still admits',
    `UPDATE "Booking" SET status = 'CANCELED' WHERE "holdId" = ${holdOf('B1')}`,
    /^COUNTS: .* CANCELED, with 2 live tickets/,
  ],
  [
    'a cancellation with no refund',
    `DELETE FROM "LedgerEntry" WHERE kind = 'REFUND_DUE' AND "holdId" = ${holdOf('B1')}`,
    /^MONEY: .* out by 1000,/,
  ],
  [
    'a lost adjustment',
    `DELETE FROM "LedgerEntry" WHERE kind = 'ADJUSTMENT'`,
    /^MONEY: .* out by -300,/,
  ],
  [
    'a fee kept for no cancelled ticket',
    `UPDATE "LedgerEntry" SET amount = 50, reason = '{"code": "FEE_KEPT"}' WHERE kind = 'ADJUSTMENT'`,
    /^MONEY: .* 50 kept as fees, and cancelled tickets with 0/,
  ],
  [
    'a wrong fee',
    `UPDATE "LedgerEntry" SET fee = fee + 1 WHERE kind = 'PAYMENT'`,
    /^MONEY: .* out by 0, with 1 in fees/,
  ],
  [
    'wrong tax',
    `UPDATE "LedgerEntry" SET tax = tax + 1 WHERE kind = 'PAYMENT'`,
    /^MONEY: .* out by 0, .* 1 in tax/,
  ],
  [
    'a refund that was paid twice',
    `UPDATE "LedgerEntry" SET amount = 600 WHERE kind = 'REFUND'`,
    /^MONEY: .* 600 back on a refund of 300/,
  ],
  [
    'an owed refund that staff would not be shown',
    'DELETE FROM "RefundBalance" WHERE owed > 0',
    /^MONEY: .* owed 1000 of a refund, and is listed as owed 0/,
  ],
  [
    'a refund that was both paid and withheld',
    copyEntry('REFUND', 'REFUND_WITHHELD'),
    /^MONEY: .* 300 withheld from a refund of which 0 is unpaid/,
  ],
  [
    'money withheld with no dispute',
    copyEntry('PAYMENT', 'REFUND_WITHHELD'),
    /^MONEY: .* withheld from its refunds, and 0 in dispute/,
  ],
  [
    'a dispute that staff are not shown',
    copyEntry('PAYMENT', 'DISPUTE_OPENED'),
    /^MONEY: .* 1 open disputes, but is not listed/,
  ],
  [
    'money from a payment that was voided',
    `UPDATE "Payment" SET status = 'VOIDED'`,
    /^MONEY: Payment .* VOIDED, and has 1/,
  ],
  [
    'a reservation that admits unpaid',
    `UPDATE "Booking" SET "payBy" = NULL WHERE "holdId" = ${holdOf('D1')}`,
    /^MONEY: .* 2000 due, .* no deadline/,
  ],
  [
    'a reservation with nothing due',
    `DELETE FROM "LedgerEntry" WHERE "holdId" = ${holdOf('D1')}`,
    /^MONEY: .* 0 due, on tickets worth 2000, as a reservation/,
  ],
  [
    "a payment in another cinema's cash-up",
    `UPDATE "LedgerEntry" SET "cinemaId" = 'other' WHERE "holdId" = ${holdOf('B1')}`,
    /^MONEY: .* PAYMENT of 3000 that its cinema's cash-ups would miss/,
  ],
  [
    'an imported ticket in the cash-up',
    `UPDATE "LedgerEntry" SET method = 'CASH' WHERE method = 'IMPORTED'`,
    /^MONEY: .* imported with tickets worth 700, and 0 as paid elsewhere/,
  ],
  [
    'money that an exchange lost',
    `DELETE FROM "LedgerEntry" WHERE kind = 'TRANSFER_IN'`,
    /^MONEY: .* TRANSFER_OUT of 2000/,
  ],
  [
    'money that an exchange made up',
    `DELETE FROM "LedgerEntry" WHERE kind = 'TRANSFER_OUT'`,
    /^MONEY: .* TRANSFER_IN of 2000/,
  ],
  [
    'a release that the history lacks',
    `DELETE FROM "HistoryEntry" WHERE ${inHistory('RELEASED', 'A3')}`,
    /^HISTORY: .* seat A3 with \S+, but it is with nobody/,
  ],
  [
    'a sale that the history lacks',
    `DELETE FROM "HistoryEntry" WHERE ${inHistory('BOOKED', 'C1')}`,
    /^HISTORY: .* seat C1 HELD, but .* CONFIRMED/,
  ],
  [
    'a block that the history lacks',
    `DELETE FROM "HistoryEntry" WHERE action = 'BLOCKED'`,
    /^HISTORY: .* seat E1 .* blocked/,
  ],
  [
    'a ticket that could be used again',
    'UPDATE "Ticket" SET "checkedInAt" = NULL',
    /^HISTORY: .* seat B1 .* its use/,
  ],
  [
    'a seat that once had two owners',
    `DELETE FROM "HistoryEntry" WHERE ${inHistory('CANCELED', 'H1')}`,
    /^HISTORY: At version \d+, seat H1 is HELD for hold \S+, while/,
  ],
  [
    'time that ran backwards',
    `UPDATE "HistoryEntry" SET at = '2000-01-01' WHERE ${inHistory('BOOKED', 'C1')}`,
    /^HISTORY: Time runs backwards/,
  ],
];
