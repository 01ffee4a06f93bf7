import type { ReactNode } from 'react';
import { type Messages, useRegion, useWording } from '../messages.ts';
import { formatDateTime, type Region } from '../ui/dates.ts';
import type { Order } from './use-order.ts';

/** The cinema's terms. Links open in a new tab, so that what was typed in the form stays. */
export function SmallPrint({ order }: { order: Order }): ReactNode {
  const { termsUrl, privacyUrl } = order.show.cinema;
  const { messages } = useWording();
  const region = useRegion(order.show.cinema);
  return (
    <p className="usher-small usher-muted">
      {cancellationTerms(order, messages, region)}
      {termsUrl && <Linked sentence={messages.acceptTerms} href={termsUrl} />}
      {privacyUrl && <Linked sentence={messages.readPrivacy} href={privacyUrl} />}
    </p>
  );
}

/** A sentence whose words between <a> and </a> are a link. */
function Linked({ sentence, href }: { sentence: string; href: string }): ReactNode {
  const [before, words, after] = sentence.split(/<\/?a>/);
  return (
    <>
      {' '}
      {before}
      <a href={href} target="_blank">
        {words}
      </a>
      {after}
    </>
  );
}

function cancellationTerms(
  { cancelableUntil, keepsFeeOnCancellation, now }: Order,
  messages: Messages,
  region: Region,
): string {
  if (!cancelableUntil) return messages.neverCancelable;
  if (cancelableUntil <= now) return messages.tooCloseToCancel;
  const until = messages.cancelableUntil({ time: formatDateTime(cancelableUntil, region) });
  return keepsFeeOnCancellation ? `${until} ${messages.feeKept}` : until;
}
