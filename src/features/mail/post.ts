import { createTransport, type SendMailOptions } from 'nodemailer';
import { classify, Undeliverable, type SmtpError } from './smtp-errors.ts';

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };
/** Connections are kept for the next mail. The job queues limit them, and do the retrying. */
const POOL = { pool: true, maxConnections: Infinity, maxRequeues: 0 } as const;

/** A mail's own id, and that of the hold whose customer it is for. */
export interface MailName {
  readonly id: string;
  readonly holdId: string;
}

/** Hands a message over for delivery, or throws. */
export type Post = (name: MailName, message: SendMailOptions) => Promise<unknown>;

/** Gives a message's bytes, and sends nothing. */
export const composer = createTransport({ streamTransport: true, buffer: true });

export function postBySmtp(url: string): { post: Post; close: () => void } {
  const transport = createTransport({ url, ...TIMEOUTS, ...POOL });
  return {
    async post(_, message) {
      // Composed first, since a stream of its parts would cost a write to the socket for each.
      const { envelope, message: raw } = await composer.sendMail(message);
      await transport.sendMail({ envelope, raw }).catch((error: unknown) => {
        throw classify(error as SmtpError);
      });
    },
    // Forced, since a mail still under way has had its job handed back, and would delay the exit.
    close: () => transport.close({ force: true }),
  };
}

export function postNowhere(): Promise<never> {
  return Promise.reject(new Undeliverable('No mail server is set up: SMTP_URL is not set.'));
}
