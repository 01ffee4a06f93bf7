import { createTransport, type SendMailOptions } from 'nodemailer';
import { classify, Undeliverable, type SmtpError } from './smtp-errors.ts';

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** A mail's own id, and that of the hold whose customer it is for. */
export interface MailName {
  readonly id: string;
  readonly holdId: string;
}

/** Hands a message over for delivery, or throws. */
export type Post = (name: MailName, message: SendMailOptions) => Promise<unknown>;

export function postBySmtp(url: string): Post {
  const transport = createTransport({ url, ...TIMEOUTS });
  return (_, message) =>
    transport.sendMail(message).catch((error: unknown) => {
      throw classify(error as SmtpError);
    });
}

export function postNowhere(): Promise<never> {
  return Promise.reject(new Undeliverable('No mail server is set up: SMTP_URL is not set.'));
}
