import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatMoney } from 'usher-react';
import { useAction } from '../use-action.ts';
import { kindOf } from '../checkout/kind-of.ts';
import { type AdmissionFragment, CancelBookingDocument } from '../generated/operations.ts';
import { Notice } from '../../ui/notice.tsx';

interface Props {
  readonly token: string;
  readonly seats: readonly AdmissionFragment[];
  readonly locale: string;
  readonly onCanceled: () => Promise<void>;
  readonly onClose: () => void;
}

export function CancelDialog({ token, seats, locale, onCanceled, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [kept, setKept] = useState<readonly string[]>([]);
  const chosen = seats.filter((seat) => !kept.includes(unitOf(seat)));
  useEffect(() => dialog.current?.showModal(), []);

  const cancel = useAction(async (usher) => {
    if (chosen.length === 0) return 'Tick the tickets that you want to cancel.';
    const labels = chosen.map((seat) => seat.label);
    const { result } = await usher.request(CancelBookingDocument, { token, seats: labels });
    if ('message' in result) return result.message;
    dialog.current?.close();
    await onCanceled();
    return null;
  });

  function toggle(unit: string): void {
    setKept(kept.includes(unit) ? kept.filter((other) => other !== unit) : [...kept, unit]);
  }

  return (
    <dialog className="cancel card" ref={dialog} aria-labelledby="cancel-title" onClose={onClose}>
      <div className="stack">
        <h2 id="cancel-title">Cancel these tickets?</h2>
        <p className="muted">Their seats go back on sale at once. This can’t be undone.</p>
        <div>
          {seats.map((seat) => (
            <label key={seat.label}>
              <input
                type="checkbox"
                checked={chosen.includes(seat)}
                onChange={() => toggle(unitOf(seat))}
              />
              <b>{seat.label}</b> <span className="small muted">{kindOf(seat)}</span>{' '}
              {formatMoney(seat.price, locale)}
            </label>
          ))}
        </div>
        {cancel.problem && <Notice tone="danger" title={cancel.problem} />}
        <div className="row">
          <button className="button" onClick={() => dialog.current?.close()}>
            Keep my tickets
          </button>
          <button className="button danger" aria-disabled={cancel.isBusy} onClick={cancel.run}>
            Cancel {chosen.length} {chosen.length === 1 ? 'ticket' : 'tickets'}
          </button>
        </div>
      </div>
    </dialog>
  );
}

/** The seats of a sofa go together. */
function unitOf({ seat, label }: AdmissionFragment): string {
  return seat?.group ? `group ${seat.group}` : `seat ${label}`;
}
