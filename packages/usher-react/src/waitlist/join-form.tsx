import { type ReactNode, useState } from 'react';
import { useTyped } from '../checkout/use-typed.ts';
import { newIdempotencyKey, untilAnswered } from '../client/retry.ts';
import { JoinWaitlistDocument, type ShowWaitlistQuery } from '../generated/shop.ts';
import type { SeatWish } from '../hold/hold.ts';
import { useWording } from '../messages.ts';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { useAction } from '../ui/use-action.ts';

interface Props {
  readonly show: NonNullable<ShowWaitlistQuery['show']>;
  readonly wish: SeatWish;
  readonly hasWheelchairSpaces: boolean;
  readonly onJoined: () => Promise<void>;
}

export function JoinForm({ show, wish, hasWheelchairSpaces, onJoined }: Props): ReactNode {
  const { messages, language } = useWording();
  const most = show.rules.maxSeatsPerCustomer;
  const [count, setCount] = useState(String(Math.min(wish.count, most)));
  const [email, setEmail] = useTyped('email', null);
  const [isEmailWrong, setIsEmailWrong] = useState(false);

  const join = useAction(async (usher, values: FormData) => {
    const input = {
      showId: show.id,
      count: Number(count),
      wheelchairSpaces: Number(values.get('wheelchairSpaces')),
      allowSplit: values.has('allowSplit'),
      contact: { email, language: language?.reader },
      idempotencyKey: newIdempotencyKey(),
    };
    const { result } = await untilAnswered(() => usher.request(JoinWaitlistDocument, { input }));
    const isAboutEmail = 'field' in result && result.field === 'contact.email';
    setIsEmailWrong(isAboutEmail);
    if ('message' in result) return isAboutEmail ? null : result.message;
    await onJoined();
    return null;
  });

  return (
    <form
      className="usher-stack"
      onSubmit={(event) => {
        event.preventDefault();
        join.run(new FormData(event.currentTarget));
      }}
    >
      <div className="usher-waitlist-fields">
        <Field
          label={messages.partySize}
          type="number"
          required
          autoFocus
          min={1}
          max={most}
          value={count}
          onChange={({ target }) => setCount(target.value)}
        />
        {hasWheelchairSpaces && (
          <Field
            label={messages.spacesAmongSeats}
            name="wheelchairSpaces"
            type="number"
            min={0}
            max={count}
            defaultValue={wish.wheelchairSpaces ?? 0}
          />
        )}
        <Field
          label={messages.email}
          type="email"
          autoComplete="email"
          required
          hint={messages.waitlistEmailHint}
          value={email}
          onChange={({ target }) => setEmail(target.value)}
          error={isEmailWrong ? messages.emailMistake : undefined}
        />
      </div>
      {show.seating === 'RESERVED' && Number(count) > 1 && (
        <label className="usher-waitlist-choice">
          <input type="checkbox" name="allowSplit" />
          {messages.wouldSitApart}
        </label>
      )}
      {join.problem && <Notice tone="danger" title={join.problem} />}
      <div className="usher-row">
        <button className="usher-button usher-primary" aria-disabled={join.isBusy}>
          {messages.joinWaitlist}
        </button>
      </div>
    </form>
  );
}
