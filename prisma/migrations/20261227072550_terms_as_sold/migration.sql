ALTER TABLE "Hold" ADD COLUMN "cancellationCutoffMinutes" INTEGER;

-- Earlier terms were not recorded, so stored sales keep those that their cinema has at the upgrade.
UPDATE "Hold" h SET "cancellationCutoffMinutes" = c."cancellationCutoffMinutes"
FROM "Show" s JOIN "Cinema" c ON c.id = s."cinemaId"
WHERE s.id = h."showId" AND c."customersMayCancel" AND h.status IN ('ACTIVE', 'CONFIRMED');

ALTER TABLE "Payment" ADD COLUMN "showStartsAt" TIMESTAMPTZ(3);
