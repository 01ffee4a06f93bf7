/**
 * Faults of MONEY. A card belongs to no show, so these read every card, once. A fault that is in no
 * sale has '' for its show.
 */
export const GIFT_CARD_CHECKS = [
  // Money that moves between a sale and a card is a pair of entries that sum to zero.
  `SELECT split_part(id, '-', 1), format('Entry %s moves %s into a sale, and %s into gift card %s.',
     id, coalesce(sale.amount, 0), coalesce(card.amount, 0), "giftCardId")
   FROM (
     SELECT id, "giftCardId", CASE kind WHEN 'PAYMENT' THEN amount ELSE -amount END AS amount
     FROM "LedgerEntry" WHERE method = 'GIFT_CARD' AND kind IN ('PAYMENT', 'REFUND')
   ) sale
   FULL JOIN (SELECT * FROM "GiftCardEntry" WHERE kind IN ('SPENT', 'RETURNED')) card
     USING (id, "giftCardId")
   WHERE sale.amount + card.amount IS DISTINCT FROM 0`,

  // What was spent and returned is read from the sales here, and the balance from the card.
  `SELECT '', format('Gift card %s has a balance of %s, but was issued %s, spent %s and got %s back.',
     "giftCardId", sum(balance), sum(issued), sum(spent), sum(returned))
   FROM (
     SELECT "giftCardId", amount AS balance, 0 AS spent, 0 AS returned,
       CASE WHEN kind IN ('ISSUED', 'REFUNDED') THEN amount ELSE 0 END AS issued
     FROM "GiftCardEntry"
     UNION ALL
     SELECT "giftCardId", 0, CASE kind WHEN 'PAYMENT' THEN amount ELSE 0 END,
       CASE kind WHEN 'REFUND_DUE' THEN amount ELSE 0 END, 0
     FROM "LedgerEntry" WHERE method = 'GIFT_CARD'
   ) term
   GROUP BY "giftCardId"
   HAVING sum(issued - spent + returned) <> sum(balance) OR sum(returned) > sum(spent)`,

  // A buyer's bank can take back money that was already spent, which is no fault of Usher's.
  `SELECT '', format('Gift card %s is overdrawn by %s.', id, -sum(amount))
   FROM (
     SELECT "giftCardId" AS id, amount FROM "GiftCardEntry"
     WHERE NOT (kind = 'REFUNDED' AND method = 'ONLINE')
     UNION ALL
     SELECT share.id, -share.amount
     FROM "Hold", jsonb_to_recordset("giftCards") share (id text, amount int)
     WHERE status = 'ACTIVE' AND "giftCards" IS NOT NULL
   ) term
   GROUP BY id HAVING sum(amount) < 0`,

  `SELECT '', format('Gift card purchase %s is %s, and has %s entries for its money.',
     purchase.id, status, count(entry.id))
   FROM "GiftCardPurchase" purchase
   LEFT JOIN "GiftCardEntry" entry ON "giftCardId" = purchase.id AND kind = 'ISSUED'
   GROUP BY purchase.id HAVING count(entry.id) <> (status = 'PAID')::int`,
];
