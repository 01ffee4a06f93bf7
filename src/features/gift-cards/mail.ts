import type { GiftCard } from '../../domain/gift-cards/gift-card.ts';
import { newId } from '../../domain/ids.ts';
import { formatMoney } from '../../domain/money.ts';
import { wordsOf } from '../../messages/words.ts';
import type { Stop } from '../common/repeat.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';
import { wordsOfLetter } from '../mail/compose.ts';
import { correspondenceOf } from '../mail/correspondence.ts';
import { deliver, type Mailing } from '../mail/deliver.ts';
import type { Letter } from '../mail/letter.ts';
import { MAIL_PATIENCE } from '../mail/notice.ts';
import type { Services } from '../services.ts';
import { selectBalances } from './sql/balances.ts';

/** It holds neither the code nor an address. */
interface Order {
  readonly id: string;
  readonly giftCardId: string;
}

const MAIL: JobQueue<Order> = { name: 'gift-card-mail', ...MAIL_PATIENCE };

export function mailFor({ id, contactEmail }: GiftCard): Job[] {
  return contactEmail ? [jobFor(MAIL, { id: newId(), giftCardId: id })] : [];
}

export function startGiftCardMail(services: Services, mailing: Mailing): Promise<Stop> {
  return services.jobs.work(MAIL, (order) => send(services, mailing, order));
}

/** What a card's mail files are named by, in place of a hold's id. */
export function mailOwnerOf(giftCardId: string): string {
  return `gift-${giftCardId}`;
}

async function send(
  services: Services,
  mailing: Mailing,
  { id, giftCardId }: Order,
): Promise<void> {
  const { db, log, publicUrl } = services;
  const card = await db.giftCard.findUnique({
    where: { id: giftCardId },
    include: { cinema: true },
  });
  const [balance] = await selectBalances(db, [giftCardId]);
  if (!card?.contactEmail || card.stoppedAt || !balance) return;
  const correspondence = correspondenceOf(card.cinema, card);
  const say = wordsOf('giftCard', card.contactLanguage);
  const amount = formatMoney(
    { amount: balance.total, currency: card.currency },
    correspondence.locale,
  );
  const values = { amount, cinema: card.cinema.name };
  const letter: Letter = {
    subject: say('subject', values),
    heading: say('heading'),
    paragraphs: [...(card.message ? [card.message] : []), say('howToUse', values)],
    facts: [
      [say('code'), card.code],
      [say('balance'), amount],
    ],
    tickets: [],
    link: { label: say('seeShows'), url: `${publicUrl}/cinemas/${card.cinemaId}` },
    notes: [say('keepSafe')],
    updatesCalendar: false,
  };
  const name = { id, holdId: mailOwnerOf(giftCardId) };
  const content = wordsOfLetter(letter, correspondence);
  const failure = await deliver(services, mailing, name, correspondence, content);
  if (failure?.isFinal)
    log.warn({ giftCardId, reason: failure.reason }, 'A gift card mail was refused');
  else if (failure) throw new Error(failure.reason);
}
