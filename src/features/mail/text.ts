import type { Cinema } from '../../db/generated/client.ts';
import type { Letter } from './letter.ts';

export function textOf(letter: Letter, cinema: Cinema): string {
  const blocks = [
    letter.heading,
    ...letter.paragraphs,
    letter.facts.map(([name, value]) => `${name}: ${value}`).join('\n'),
    ...letter.tickets.map(({ seat, details, code }) =>
      [seat, ...details, `Code: ${code}`].join('\n'),
    ),
    `${letter.link.label}:\n${letter.link.url}`,
    ...letter.notes,
    [...signatureOf(cinema), ...linksOf(cinema).map((link) => link.join(': '))].join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function signatureOf({ name, address, city, phone, email, taxNumber }: Cinema): string[] {
  const lines = [name, address ?? city, phone, email, taxNumber && `Tax number ${taxNumber}`];
  return lines.filter((line) => line !== null);
}

export function linksOf({ websiteUrl, termsUrl, privacyUrl }: Cinema): [string, string][] {
  return Object.entries({ Website: websiteUrl, Terms: termsUrl, Privacy: privacyUrl }).flatMap(
    ([label, url]) => (url ? [[label, url]] : []),
  );
}
