import escapeHtml from 'escape-html';
import { languageFor } from '../../messages/languages.ts';
import type { Correspondence } from './correspondence.ts';
import type { Letter } from './letter.ts';
import { linksOf, signatureOf } from './text.ts';

const DEFAULT_COLOR = '#1f2430';
const QUIET = 'color:#555b66;';

class Markup {
  constructor(readonly source: string) {}
}

/** Whatever is put into the template is escaped, unless it came from this function. */
function markup(parts: TemplateStringsArray, ...values: (string | Markup | Markup[])[]): Markup {
  const sources = values.map((value) =>
    [value]
      .flat()
      .map((item) => (item instanceof Markup ? item.source : escapeHtml(item)))
      .join(''),
  );
  return new Markup(String.raw({ raw: parts }, ...sources));
}

export function imageIdOf(code: string): string {
  return `${code}@usher`;
}

/** Tables and inline styles, since mail programs honour little else. */
export function htmlOf(letter: Letter, correspondence: Correspondence): string {
  const { cinema, contact } = correspondence;
  const { tag, direction } = languageFor(contact.contactLanguage);
  const color = cinema.color ?? DEFAULT_COLOR;
  const brand = `background:${color};color:${inkOn(color)};`;
  const logo = cinema.logoUrl
    ? markup`<img src="${cinema.logoUrl}" alt="" height="32" style="vertical-align:middle;margin-right:12px">`
    : '';
  const links = linksOf(correspondence).map(
    ([label, url]) => markup`<a href="${url}" style="${QUIET}margin-right:12px">${label}</a> `,
  );
  return markup`<!doctype html>
<html lang="${tag}" dir="${direction}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${letter.subject}</title>
</head>
<body style="margin:0;background:#f2f3f5"><div role="main">
<table role="presentation" align="center" width="100%" cellspacing="0" style="max-width:560px;
    font:16px/1.5 system-ui,Arial,sans-serif;color:#16181d;word-break:break-word">
  <tr><td style="${brand}padding:18px 24px;font-size:20px;font-weight:bold">${logo}${cinema.name}</td></tr>
  <tr><td style="background:#ffffff;padding:24px">
    <h1 style="margin:0;font-size:24px;line-height:1.25">${letter.heading}</h1>
    ${letter.paragraphs.map((words) => markup`<p>${words}</p>`)}
    <table cellspacing="0">${letter.facts.map(factOf)}</table>
    ${letter.tickets.map((ticket) => ticketOf(ticket, correspondence))}
    <p style="margin:24px 0 16px"><a href="${letter.link.url}" style="${brand}display:inline-block;
        padding:12px 20px;border-radius:6px;font-weight:bold;text-decoration:none">${letter.link.label}</a></p>
    ${letter.notes.map((words) => markup`<p style="${QUIET}margin:4px 0;font-size:14px">${words}</p>`)}
  </td></tr>
  <tr><td style="${QUIET}padding:16px 24px;font-size:13px">
    ${signatureOf(correspondence).map((line) => markup`${line}<br>`)}${links}
  </td></tr>
</table>
</div></body>
</html>`.source;
}

function factOf([name, value]: Letter['facts'][number]): Markup {
  return markup`<tr valign="top">
    <th scope="row" align="left" style="${QUIET}padding:2px 16px 2px 0;font-weight:normal;white-space:nowrap">${name}</th>
    <td style="padding:2px 0;font-weight:bold">${value}</td>
  </tr>`;
}

/** One ticket. Tickets are stacked, so that a scanner sees a single code at a time. */
function ticketOf(
  { seat, details, code }: Letter['tickets'][number],
  { say }: Correspondence,
): Markup {
  return markup`<div style="margin-top:20px;padding:16px;border:1px solid #d5d8de;border-radius:8px;text-align:center">
    <div style="font-size:20px;font-weight:bold">${seat}</div>
    ${details.map((line) => markup`<div>${line}</div>`)}
    <img src="cid:${imageIdOf(code)}" alt="${say('qrCode', { seat })}" width="198" height="198">
    <div style="font-family:monospace;font-size:16px">${code}</div>
  </div>`;
}

/** Black or white, whichever has more contrast by WCAG's measure. */
function inkOn(color: string): string {
  const channel = (at: number): number => {
    const value = parseInt(color.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return luminance > 0.179 ? '#000000' : '#ffffff';
}
