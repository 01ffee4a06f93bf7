import type { Client } from '../support/client.ts';

export async function readReturn(
  client: Client,
  { cinemaId, movieId }: { cinemaId: string; movieId: string },
  fromDate = '2027-03-05',
  toDate = '2027-03-11',
) {
  const { boxOfficeReturn } = await client.request(
    `query ($cinemaId: ID!, $movieId: ID!, $fromDate: Date!, $toDate: Date!) {
      boxOfficeReturn(cinemaId: $cinemaId, movieId: $movieId, fromDate: $fromDate, toDate: $toDate) {
        lines { show { id } ticketType unitPrice admissions gross tax net }
        total { admissions complimentaryCount gross tax net }
      }
    }`,
    { cinemaId, movieId, fromDate, toDate },
  );
  return boxOfficeReturn;
}

export async function readLedgerCsv(client: Client, cinemaId: string, month: string) {
  return (await client.request(`{ ledgerCsv(cinemaId: "${cinemaId}", month: "${month}") }`))
    .ledgerCsv;
}
