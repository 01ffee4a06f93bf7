import writeWorkbook from 'write-excel-file/node';
import type { Client } from '../support/client.ts';

const REFUSALS = `
  ... on Refusal { code message }
  ... on InvalidFile { problemCount problems { line column message option } }`;

export async function importHall(client: Client, input: object) {
  const { result } = await client.request(
    `mutation ($input: ImportHallInput!) {
      result: importHall(input: $input) {
        ... on HallImport {
          isNew added removed changed hall { id seatCount } seats { label } keptShows { id }
          fingerprint warnings { line message }
        }
        ${REFUSALS}
      }
    }`,
    { input },
  );
  return result;
}

export async function importSchedule(client: Client, input: object) {
  const { result } = await client.request(
    `mutation ($input: ImportScheduleInput!) {
      result: importSchedule(input: $input) {
        ... on ScheduleImport {
          createdCount updatedCount droppedCount unchangedCount pastCount newMovieTitles
          changes { kind line showId reference hallName movieTitle date time changed before { date time } }
          fingerprint warnings { line message option }
        }
        ${REFUSALS}
      }
    }`,
    { input },
  );
  return result;
}

/** "3:2 The message", for each problem. */
export function listed({ problems }: { problems: readonly Record<string, unknown>[] }) {
  return problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
}

/** An .xlsx file with a sheet for each name. */
export function workbook(sheets: Record<string, unknown[][]>): Promise<Buffer> {
  return writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

export async function importBookings(client: Client, input: object) {
  const { result } = await client.request(
    `mutation ($input: ImportBookingsInput!) {
      result: importBookings(input: $input) {
        ... on BookingImport {
          createdCount unchangedCount ticketCount showCount total { amount }
          fingerprint warnings { line message }
        }
        ${REFUSALS}
      }
    }`,
    { input },
  );
  return result;
}
