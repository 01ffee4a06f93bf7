import type { ReactNode } from 'react';
import { accepted, type Action, Problem, useAction } from '../../api.ts';
import {
  type HallPlanFragment,
  UpdateHallDocument,
  type UpdateHallInput,
} from '../../generated/operations.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/fields.tsx';
import { Form, textOf } from '../../ui/form.tsx';

interface Props {
  readonly hall: HallPlanFragment;
  readonly onDone: (hallId?: string) => void;
}

export function RenameDialog(props: Props): ReactNode {
  const { hall, onDone } = props;
  const rename = useEdit(props, (values) => ({ name: textOf(values, 'name') ?? '' }));
  return (
    <Dialog title={`Rename ${hall.name}`} onClose={onDone}>
      <Form action={rename} submit="Save">
        <Field
          label="Name"
          name="name"
          defaultValue={hall.name}
          hint="Its shows take the new name. Tickets that were sent or printed still work."
          required
        />
      </Form>
    </Dialog>
  );
}

export function RetireDialog(props: Props): ReactNode {
  const { name, isRetired } = props.hall;
  const edit = useEdit(props, () => ({ isRetired: !isRetired }));
  // The form has no field for the refusal to name.
  const problem = edit.problem && new Problem(`Not done: ${edit.problem.message}`);
  const verb = isRetired ? 'Bring back' : 'Retire';
  return (
    <Dialog title={`${verb} ${name}?`} onClose={props.onDone}>
      <Form action={{ ...edit, problem }} submit={`${verb} the hall`}>
        <p>
          A retired hall leaves the schedule and takes no new shows. Its past shows stay in reports.
        </p>
      </Form>
    </Dialog>
  );
}

function useEdit(
  { hall, onDone }: Props,
  changesIn: (values: FormData) => Partial<UpdateHallInput>,
): Action<[FormData]> {
  return useAction(async (usher, values: FormData) => {
    const input = { ...changesIn(values), hallId: hall.id, expectedRevision: hall.revision };
    accepted(await usher.request(UpdateHallDocument, { input }));
    onDone(hall.id);
  });
}
