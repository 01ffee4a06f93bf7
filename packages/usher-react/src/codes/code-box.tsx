import { Fragment, type ReactNode, type SyntheticEvent, useState } from 'react';
import type { GiftCardShare } from '../hold/hold.ts';
import { useWording } from '../messages.ts';
import { Field } from '../ui/field.tsx';
import { useAction } from '../ui/use-action.ts';

type Refused = { readonly message: string } | null;

export interface CodeControls {
  /** The discount code in use, as the cinema spells it. */
  readonly code: string | null;
  /** Resolves to the refusal, or to null if the code was taken. */
  readonly applyCode: (typed: string) => Promise<Refused>;
  readonly removeCode: () => Promise<Refused>;
  readonly removeGiftCard: (giftCardId: string) => Promise<Refused>;
}

interface Props extends CodeControls {
  readonly giftCards?: readonly GiftCardShare[];
}

/** Closed until it is asked for, since an empty box sends people off to look for a code. */
export function CodeBox(props: Props): ReactNode {
  const { code, applyCode, removeCode, giftCards = [], removeGiftCard } = props;
  const { messages } = useWording();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const change = useAction(async (_, send: () => Promise<Refused>) => {
    const refusal = await send();
    if (refusal) return refusal.message;
    setOpen(false);
    setTyped('');
    return null;
  });

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    if (typed.trim()) change.run(() => applyCode(typed));
  }

  return (
    <div className="usher-code">
      <p role="status">{code && messages.codeApplied({ code })}</p>
      {code && (
        <button type="button" className="usher-code-link" onClick={() => change.run(removeCode)}>
          {messages.removeCode}
        </button>
      )}
      {giftCards.map(({ giftCardId, ending }) => (
        <Fragment key={giftCardId}>
          <p role="status">{messages.giftCardEnding({ ending })}</p>
          <button
            type="button"
            className="usher-code-link"
            onClick={() => change.run(() => removeGiftCard(giftCardId))}
          >
            {messages.removeGiftCard}
          </button>
        </Fragment>
      ))}
      {isOpen ? (
        // Not a form, since the picker may stand inside one of the host's.
        <div className="usher-code-entry">
          <Field
            label={messages.codeLabel}
            autoFocus
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={100}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && apply(event)}
          />
          <button
            type="button"
            className="usher-button"
            aria-disabled={change.isBusy}
            onClick={apply}
          >
            {messages.applyCode}
          </button>
        </div>
      ) : (
        <button type="button" className="usher-code-link" onClick={() => setOpen(true)}>
          {messages.haveCode}
        </button>
      )}
      <p role="alert" className="usher-field-error">
        {change.problem}
      </p>
    </div>
  );
}
