import type { SendMailOptions } from 'nodemailer';
import { qrPng } from '../tickets/qr.ts';
import { calendarFile } from './calendar.ts';
import type { Correspondence } from './correspondence.ts';
import { htmlOf, imageIdOf } from './html.ts';
import type { Letter } from './letter.ts';
import type { Sale } from './sale.ts';
import { textOf } from './text.ts';

export function wordsOfLetter(letter: Letter, correspondence: Correspondence): SendMailOptions {
  const { subject } = letter;
  return { subject, text: textOf(letter, correspondence), html: htmlOf(letter, correspondence) };
}

export function compose(letter: Letter, sale: Sale, sender: string, now: Date): SendMailOptions {
  const images = letter.tickets.map(({ code }, index) => ({
    filename: `ticket-${index + 1}.png`,
    content: qrPng(code),
    cid: imageIdOf(code),
  }));
  const calendar = letter.updatesCalendar && calendarFile(sale, sender, now);
  return {
    ...wordsOfLetter(letter, sale),
    attachments: calendar ? [...images, calendar] : images,
  };
}
