import type { Letter } from './letter.ts';
import type { Sale } from './sale.ts';

export function textOf(letter: Letter, sale: Sale): string {
  const { say } = sale;
  const labelled = ([label, value]: readonly [string, string]): string =>
    say('labelled', { label, value });
  const blocks = [
    letter.heading,
    ...letter.paragraphs,
    letter.facts.map(labelled).join('\n'),
    ...letter.tickets.map(({ seat, details, code }) =>
      [seat, ...details, labelled([say('code'), code])].join('\n'),
    ),
    `${labelled([letter.link.label, '']).trimEnd()}\n${letter.link.url}`,
    ...letter.notes,
    [...signatureOf(sale), ...linksOf(sale).map(labelled)].join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function signatureOf({ cinema, say }: Sale): string[] {
  const { name, address, city, phone, email, taxNumber: number } = cinema;
  const lines = [name, address ?? city, phone, email, number && say('taxNumber', { number })];
  return lines.filter((line) => line !== null);
}

export function linksOf({ cinema, say }: Sale): [string, string][] {
  const links = [
    ['website', cinema.websiteUrl],
    ['terms', cinema.termsUrl],
    ['privacy', cinema.privacyUrl],
  ] as const;
  return links.flatMap(([key, url]) => (url ? [[say(key), url]] : []));
}
