import type { SendMailOptions } from 'nodemailer';
import { asciiEmail } from '../common/email.ts';
import type { Services } from '../services.ts';
import { clearSetupProblem, reportSetupProblem } from '../setup/setup-problems.ts';
import type { Correspondence } from './correspondence.ts';
import type { MailName, Post } from './post.ts';
import { MailSetupError, Undeliverable } from './smtp-errors.ts';

export interface Mailing {
  readonly post: Post;
  /** The sender's address for a cinema that has no `mailSender`. */
  readonly defaultSender: string;
}

interface DeliveryFailure {
  /** The mail server's answer, which names nobody and so may be stored and logged. */
  readonly reason: string;
  /** Trying again would not help. */
  readonly isFinal: boolean;
}

export function senderOf({ defaultSender }: Mailing, { cinema }: Correspondence): string {
  return asciiEmail(cinema.mailSender ?? defaultSender);
}

/** Addresses a message and posts it. A fault in the cinema's set-up is also shown to managers. */
export async function deliver(
  services: Services,
  mailing: Mailing,
  name: MailName,
  correspondence: Correspondence,
  content: SendMailOptions,
): Promise<DeliveryFailure | null> {
  const { cinema, contact } = correspondence;
  const sender = senderOf(mailing, correspondence);
  try {
    await mailing.post(name, {
      ...content,
      from: { name: cinema.name, address: sender },
      to: { name: contact.contactName ?? '', address: asciiEmail(contact.contactEmail ?? '') },
      replyTo: cinema.email ? asciiEmail(cinema.email) : undefined,
      // The id is the same on every try, so that a mailbox can drop a second copy.
      messageId: `<${name.id}${sender.slice(sender.lastIndexOf('@'))}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    const reason = storable((error as Error).message);
    if (error instanceof MailSetupError) await reportSetupProblem(services, 'SEND_MAIL', reason);
    return { reason, isFinal: error instanceof Undeliverable };
  }
  await clearSetupProblem(services, 'SEND_MAIL');
  return null;
}

/** Without addresses, and without what PostgreSQL would refuse: a NUL, or half of a character. */
function storable(reason: string): string {
  return reason
    .slice(0, 500)
    .toWellFormed()
    .replace(/[^\s<>]+@[^\s<>]*|\0/g, '…');
}
