import { join } from 'node:path';
import { startRelay } from '../features/feed/relay.ts';
import { postBySmtp, postNowhere, postToDirectory, type Post } from '../features/mail/post.ts';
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
  shutdown.add(await startMail(services, { post: choosePost(services, settings), defaultSender }));
  shutdown.add(await announceBookings(services));
  shutdown.add(deliverWebhooks(services, settings.USHER_WEBHOOK_ALLOWED_ADDRESSES));
  shutdown.add(startRelay(services));
}

function choosePost({ log }: Services, settings: Settings): Post {
  if (settings.SMTP_URL) return postBySmtp(settings.SMTP_URL);
  if (settings.DATABASE_URL) {
    log.info('SMTP_URL is not set, so no mail is sent');
    return postNowhere;
  }
  const directory = join(settings.USHER_DATA_DIR, 'mail');
  log.info({ directory }, 'SMTP_URL is not set, so mail is written to files');
  return postToDirectory(directory);
}
