CREATE TYPE "Weekday" AS ENUM ('MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY');

ALTER TABLE "Cinema" ADD COLUMN "filmWeekStartsOn" "Weekday" NOT NULL DEFAULT 'FRIDAY';

CREATE TABLE "CashCount" (
    "cinemaId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "float" INTEGER NOT NULL,
    "counted" INTEGER,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,

    CONSTRAINT "CashCount_pkey" PRIMARY KEY ("cinemaId", "date", "revision")
);

ALTER TABLE "CashCount" ADD CONSTRAINT "CashCount_cinemaId_fkey" FOREIGN KEY ("cinemaId")
  REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;
