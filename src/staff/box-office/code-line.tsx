import { type ReactNode, useState } from 'react';
import { useHold } from 'usher-react';
import { Problem, useAction } from '../api.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';

/** The sale's code and gift cards. They are typed in a dialog, since elsewhere a digit asks for that many seats. */
export function CodeLine({ showId, isBusy }: { showId: string; isBusy: boolean }): ReactNode {
  const { code, hold, applyCode, removeCode, removeGiftCard } = useHold(showId);
  const giftCards = hold?.giftCards ?? [];
  const [isOpen, setOpen] = useState(false);
  const apply = useAction(async (_, values: FormData) => {
    const refusal = await applyCode(textOf(values, 'code') ?? '');
    if (refusal) throw new Problem(refusal.message, 'code');
    setOpen(false);
  });
  const remove = useAction(async (_, giftCardId?: string) => {
    const refusal = await (giftCardId ? removeGiftCard(giftCardId) : removeCode());
    if (refusal) throw new Problem(refusal.message);
  });

  return (
    <>
      <div className="row">
        <button className="button compact" disabled={isBusy} onClick={() => setOpen(true)}>
          Code
        </button>
        {code && (
          <>
            <span className="tag good">{code}</span>
            <button className="button quiet compact" disabled={isBusy} onClick={() => remove.run()}>
              Remove code
            </button>
          </>
        )}
        {giftCards.map(({ giftCardId, ending }) => (
          <button
            key={giftCardId}
            className="button quiet compact"
            disabled={isBusy}
            onClick={() => remove.run(giftCardId)}
          >
            Remove gift card …{ending}
          </button>
        ))}
      </div>
      {(code !== null || giftCards.length > 0) && <ProblemNotice problem={remove.problem} />}
      {isOpen && (
        <Dialog title="Use a code" onClose={() => setOpen(false)}>
          <Form action={apply} submit="Apply">
            <Field label="Code, gift card or membership number" name="code" required />
          </Form>
        </Dialog>
      )}
    </>
  );
}
