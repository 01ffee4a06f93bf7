import { createTransport, type SendMailOptions } from 'nodemailer';
import type { MailOrder } from './notice.ts';

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** Takes a message off Usher's hands, or throws. */
export type Post = (order: MailOrder, message: SendMailOptions) => Promise<unknown>;

/** Trying again as things stand would fail in the same way. */
export class Undeliverable extends Error {}

export function postBySmtp(url: string): Post {
  const transport = createTransport({ url, ...TIMEOUTS });
  return (_, message) =>
    transport.sendMail(message).catch((error: unknown) => {
      const { command, responseCode = 0, message: reason } = error as SmtpError;
      // A refused password or sender is the operator's to put right, and the mail can wait.
      const isFinal = responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
      throw isFinal ? new Undeliverable(reason) : error;
    });
}

interface SmtpError extends Error {
  readonly command?: string;
  readonly responseCode?: number;
}

export function postNowhere(): Promise<never> {
  return Promise.reject(new Undeliverable('No mail server is set up: SMTP_URL is not set.'));
}
