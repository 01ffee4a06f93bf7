import { type ReactNode, useState } from 'react';
import { accepted, Problem, useAction } from '../api.ts';
import { ChangeMySignInDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { NEW_PASSWORD_INPUT, passwordOf } from './password.ts';
import { PIN_INPUT, PinForm } from './pin-form.tsx';

interface Props {
  readonly onToken: (token: string) => void;
  readonly onClose: () => void;
}

/** Hands the device to a colleague, by their PIN. */
export function SwitchDialog({ onToken, onClose }: Props): ReactNode {
  const { viewer } = useStaff();
  const [isChangingOwn, setIsChangingOwn] = useState(false);
  if (isChangingOwn) return <MySignInDialog onClose={onClose} />;
  return (
    <Dialog title={`Take over from ${viewer.name}`} onClose={onClose}>
      <PinForm onToken={onToken} />
      {viewer.isPerson && (
        <button className="button quiet" onClick={() => setIsChangingOwn(true)}>
          Change my password or PIN
        </button>
      )}
    </Dialog>
  );
}

function MySignInDialog({ onClose }: { onClose: () => void }): ReactNode {
  const save = useAction(async (usher, values: FormData) => {
    const [password, pin] = [passwordOf(values, 'password'), textOf(values, 'pin')];
    if (!password && !pin) throw new Problem('Type a new password, a new PIN, or both.');
    const input = { currentPassword: passwordOf(values, 'currentPassword') ?? '', password, pin };
    accepted(await usher.request(ChangeMySignInDocument, { input }), {
      WRONG_CREDENTIALS: 'That isn’t your current password.',
    });
    onClose();
  });
  return (
    <Dialog title="My password and PIN" onClose={onClose}>
      <Form action={save} submit="Save">
        <Field label="Current password" name="currentPassword" type="password" required />
        <Field label="New password" {...NEW_PASSWORD_INPUT} hint="At least 10 characters." />
        <Field label="New PIN" {...PIN_INPUT} hint="4 to 8 digits." />
      </Form>
    </Dialog>
  );
}
