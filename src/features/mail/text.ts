import type { Correspondence } from './correspondence.ts';
import type { Letter } from './letter.ts';

export function textOf(letter: Letter, correspondence: Correspondence): string {
  const { say } = correspondence;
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
    [...signatureOf(correspondence), ...linksOf(correspondence).map(labelled)].join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function signatureOf({ cinema, say }: Correspondence): string[] {
  const { name, address, city, phone, email, taxNumber: number } = cinema;
  const lines = [name, address ?? city, phone, email, number && say('taxNumber', { number })];
  return lines.filter((line) => line !== null);
}

export function linksOf({ cinema, say }: Correspondence): [string, string][] {
  const links = [
    ['website', cinema.websiteUrl],
    ['terms', cinema.termsUrl],
    ['privacy', cinema.privacyUrl],
  ] as const;
  return links.flatMap(([key, url]) => (url ? [[say(key), url]] : []));
}
