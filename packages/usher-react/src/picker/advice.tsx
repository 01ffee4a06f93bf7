import type { ReactElement, ReactNode } from 'react';
import type { Notice } from '../hold/hold-state.ts';
import { labelsOf } from '../hold/hold.ts';
import type { HoldControls } from '../hold/use-hold.ts';
import { Icon } from '../ui/icon.tsx';
import { useWording, type Messages } from '../messages.ts';
import { namesOfSeats } from '../seats/places.ts';

interface AdviceProps {
  readonly holding: HoldControls;
  readonly isOnSale: boolean;
}

/** What went wrong, or else what the seat rules object to, each with a button that mends it. */
export function Advice({ holding, isOnSale }: AdviceProps): ReactElement {
  const { messages } = useWording();
  const { notice, hold } = holding;
  const problem = hold?.problems[0];
  const fix = labelsOf(problem?.alternatives);
  const offer = notice && isOnSale && offerText(notice, messages);
  return (
    <div role="alert" className="usher-advice">
      {notice && (
        <Note code={notice.code} text={messages.refusal(notice)}>
          <button
            type="button"
            className="usher-close"
            aria-label={messages.dismiss}
            onClick={holding.dismissNotice}
          >
            <Icon name="close" />
          </button>
          {offer && (
            <button type="button" className="usher-button" onClick={holding.acceptOffer}>
              {offer}
            </button>
          )}
        </Note>
      )}
      {problem && (
        <Note
          code={problem.code}
          text={messages.refusal({ ...problem, seats: labelsOf(problem.seats) })}
        >
          {fix.length > 0 && isOnSale && (
            <button type="button" className="usher-button" onClick={() => holding.replace(fix)}>
              {messages.moveTo(fix)}
            </button>
          )}
        </Note>
      )}
    </div>
  );
}

function Note(props: { code: string; text: string; children: ReactNode }): ReactElement {
  return (
    <div className="usher-note" data-code={props.code}>
      <Icon name="alert" />
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}

function offerText({ code, offer }: Notice, messages: Messages): string | undefined {
  if (!offer) return undefined;
  if ('count' in offer) return messages.sitApart;
  const seats = namesOfSeats(offer.add, messages);
  return code.startsWith('HOLD_') ? messages.holdAgain(seats) : messages.takeInstead(seats);
}
