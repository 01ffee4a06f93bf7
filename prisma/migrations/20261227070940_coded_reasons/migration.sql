-- A reason is a JSON object with a code, or a JSON string that is shown as it stands. Stored
-- sentences stay strings, except that of an exchange: a refund that is still to be made for one
-- needs the code, or its customer would be told of it twice.
ALTER TABLE "LedgerEntry" ALTER COLUMN reason TYPE jsonb USING CASE
  WHEN reason = 'The booking was exchanged.' THEN '{"code": "EXCHANGED"}'::jsonb
  ELSE to_jsonb(reason) END;

ALTER TABLE "HistoryEntry" ALTER COLUMN note TYPE jsonb USING to_jsonb(note);
