import { startRelay } from '../features/feed/relay.ts';
import { startGiftCardMail } from '../features/gift-cards/mail.ts';
import { postToDirectory } from '../features/mail/files.ts';
import { postBySmtp, postNowhere, type Post } from '../features/mail/post.ts';
import { startWaitlistMail } from '../features/waitlist/mail.ts';
import { startMail } from '../features/mail/send.ts';
import type { Services } from '../features/services.ts';
import { announceBookings } from '../features/webhooks/announce.ts';
import { deliverWebhooks } from '../features/webhooks/deliver.ts';
import type { Settings } from './settings.ts';
import type { Shutdown } from './shutdown.ts';

/** Starts all that tells others of sales and shows: mail, webhooks and the feed. */
export async function startOutbound(
  services: Services,
  settings: Settings,
  shutdown: Shutdown,
): Promise<void> {
  const defaultSender =
    settings.USHER_MAIL_FROM ?? `tickets@${new URL(services.publicUrl).hostname}`;
  const mailing = { post: choosePost(services, settings, shutdown), defaultSender };
  shutdown.add(await startMail(services, mailing));
  shutdown.add(await startWaitlistMail(services, mailing));
  shutdown.add(await startGiftCardMail(services, mailing));
  shutdown.add(await announceBookings(services));
  shutdown.add(deliverWebhooks(services, settings.USHER_WEBHOOK_ALLOWED_ADDRESSES));
  shutdown.add(startRelay(services));
}

function choosePost(
  { log, mailDirectory: directory }: Services,
  settings: Settings,
  shutdown: Shutdown,
): Post {
  if (settings.SMTP_URL) {
    const { post, close } = postBySmtp(settings.SMTP_URL);
    shutdown.add(close);
    return post;
  }
  if (directory === null) {
    log.info('SMTP_URL is not set, so no mail is sent');
    return postNowhere;
  }
  log.info({ directory }, 'SMTP_URL is not set, so mail is written to files');
  return postToDirectory(directory);
}
