CREATE EXTENSION IF NOT EXISTS unaccent;

-- Text without its case, accents and apostrophes, and with spaces for hyphens. Both what is stored
-- and what is searched for go through it. NFKC makes a space and a mark of ´, so that goes first.
CREATE FUNCTION plain_text(typed text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN translate(
  lower(unaccent('unaccent'::regdictionary, normalize(replace(typed, '´', ''), NFKC))),
  '-٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹''`', ' 01234567890123456789');

-- All that a customer can be found by, with a space before each word. The phone number is there
-- twice: as it was typed, and as bare digits.
CREATE FUNCTION contact_text(name text, email text, phone text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN plain_text(concat_ws(' ', '', name, email, phone))
  || coalesce(' ' || regexp_replace(plain_text(phone), '[^0-9]', '', 'g'), '');

-- Partial, so that a hold costs nothing here until its customer gives their details.
DROP INDEX "Hold_contact_search";
CREATE INDEX "Hold_contact_search" ON "Hold"
  USING gin (contact_text("contactName", "contactEmail", "contactPhone") gin_trgm_ops)
  WHERE "contactName" IS NOT NULL OR "contactEmail" IS NOT NULL OR "contactPhone" IS NOT NULL;

-- The planner ignores a partial index's statistics. With these it can tell a common name, which is
-- quickest found among the newest bookings, from a rare one, which needs the index.
CREATE STATISTICS "Hold_contact_text"
  ON (contact_text("contactName", "contactEmail", "contactPhone")) FROM "Hold";

DROP INDEX "Seat_label_search";
CREATE INDEX "Ticket_label_search" ON "Ticket" (lower(label));

ANALYZE "Hold", "Ticket";
