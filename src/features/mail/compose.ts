import type { SendMailOptions } from 'nodemailer';
import { qrPng } from '../tickets/qr.ts';
import { calendarFile } from './calendar.ts';
import { htmlOf, imageIdOf } from './html.ts';
import type { Letter } from './letter.ts';
import type { Sale } from './sale.ts';
import { textOf } from './text.ts';

export async function compose(
  letter: Letter,
  sale: Sale,
  sender: string,
  now: Date,
): Promise<SendMailOptions> {
  const images = await Promise.all(
    letter.tickets.map(async ({ code }, index) => ({
      filename: `ticket-${index + 1}.png`,
      content: await qrPng(code),
      cid: imageIdOf(code),
    })),
  );
  const calendar = letter.updatesCalendar && calendarFile(sale, sender, now);
  return {
    subject: letter.subject,
    text: textOf(letter, sale),
    html: htmlOf(letter, sale),
    attachments: calendar ? [...images, calendar] : images,
  };
}
