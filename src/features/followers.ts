import { mailForSales } from './mail/causes.ts';
import { jobsForPayments } from './payments/payment-jobs.ts';
import { announcementsOf } from './webhooks/announce.ts';
import { mailForWaitlists } from './waitlist/mail.ts';
import type { Follower } from './writer/command.ts';

/** Every feature that turns the writer's events into background jobs. */
export const FOLLOWERS: readonly Follower[] = [
  mailForSales,
  mailForWaitlists,
  announcementsOf,
  jobsForPayments,
];
