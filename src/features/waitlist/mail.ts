import { newId } from '../../domain/ids.ts';
import { holdStatus, type Hold } from '../../domain/sales/hold.ts';
import { offerIdOf } from '../../domain/waitlist/entry.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { wordsOf } from '../../messages/words.ts';
import { showUrl } from '../catalogue/own-pages.ts';
import { allOf, type Stop } from '../common/repeat.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';
import { wordsOfLetter } from '../mail/compose.ts';
import { correspondenceOf } from '../mail/correspondence.ts';
import { deliver, type Mailing } from '../mail/deliver.ts';
import { aboutShow, timeOf, type Letter, type Occasion } from '../mail/letter.ts';
import { MAIL_PATIENCE } from '../mail/notice.ts';
import { holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { entryById, waitlistUrl } from './find-entries.ts';

/** It names no person, so erasing a customer need not touch the job queue. */
interface Order {
  readonly id: string;
  readonly entryId: string;
}

/** Offers have a queue of their own, since their time runs while a cancelled show's list is told. */
const OFFERS: JobQueue<Order> = { name: 'waitlist-offer', ...MAIL_PATIENCE };
const CANCELLATIONS: JobQueue<Order> = { name: 'waitlist-cancellation', ...MAIL_PATIENCE };

export function mailForWaitlists(events: readonly WriterEvent[], { show }: LockedShow): Job[] {
  const isCanceled = show.status === 'CANCELED';
  return events.flatMap((event) => {
    const entryId = isCanceled ? entryEndedBy(event) : entryOfferedBy(event);
    return entryId ? jobFor(isCanceled ? CANCELLATIONS : OFFERS, { id: newId(), entryId }) : [];
  });
}

function entryOfferedBy(event: WriterEvent): string | null {
  return event.kind === 'waitlistEntry' && event.entry.stage === 'OFFERED' ? event.entry.id : null;
}

function entryEndedBy(event: WriterEvent): string | null {
  if (event.kind === 'waitlistEntry') return event.entry.id;
  return event.kind === 'hold' && event.hold.status === 'RELEASED'
    ? event.hold.waitlistEntryId
    : null;
}

export async function startWaitlistMail(services: Services, mailing: Mailing): Promise<Stop> {
  const work = (queue: JobQueue<Order>): Promise<Stop> =>
    services.jobs.work(queue, (order) => send(services, mailing, order, queue === OFFERS));
  return allOf([await work(OFFERS), await work(CANCELLATIONS)]);
}

async function send(
  services: Services,
  mailing: Mailing,
  { id, entryId }: Order,
  isOffer: boolean,
): Promise<void> {
  const { db, clock, log } = services;
  const entry = await entryById(services, entryId);
  if (!entry?.contactEmail) return;
  const { cinema, hall, movie, ...show } = await db.show.findUniqueOrThrow({
    where: { id: entry.showId },
    include: { cinema: true, hall: true, movie: true },
  });
  const occasion = { ...correspondenceOf(cinema, entry), show, hall, movie };
  const holdId = offerIdOf(entry);
  let letter: Letter;
  if (isOffer) {
    const [offer] = await holdsById(db, [holdId]);
    if (!offer || holdStatus(offer, clock.now()) !== 'ACTIVE') return;
    letter = offerLetter(occasion, offer, waitlistUrl(services, entry));
  } else {
    letter = cancellationLetter(occasion, showUrl(services, cinema, show.id));
  }
  const content = wordsOfLetter(letter, occasion);
  const failure = await deliver(services, mailing, { id, holdId }, occasion, content);
  if (failure?.isFinal)
    log.warn({ entryId, reason: failure.reason }, 'A waitlist mail was refused');
  else if (failure) throw new Error(failure.reason);
}

function offerLetter(occasion: Occasion, { seats, expiresAt }: Hold, url: string): Letter {
  const say = wordsOf('waitlist', occasion.contact.contactLanguage);
  const values = { count: seats.length, time: timeOf(occasion, expiresAt, 'medium') };
  const link = { label: say('seeOffer'), url };
  const letter = aboutShow(occasion, link, say('offerHeading'), say('offer', values));
  return { ...letter, notes: [say('decline')] };
}

function cancellationLetter(occasion: Occasion, url: string): Letter {
  const say = wordsOf('waitlist', occasion.contact.contactLanguage);
  const link = { label: say('seeShow'), url };
  return aboutShow(occasion, link, say('canceledHeading'), say('canceled'));
}
