import type { ReactNode } from 'react';
import { useUsher } from 'usher-react';
import { type Action, Problem, useAction } from '../../api.ts';
import {
  HallPlanDocument,
  type HallPlanFragment,
  UpdateHallDocument,
} from '../../generated/operations.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/fields.tsx';
import { Form, textOf } from '../../ui/form.tsx';
import { shareNoField, useEditor, type Version } from '../use-editor.ts';

type HallValues = Pick<HallPlanFragment, 'name' | 'isRetired'>;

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
  const problem = edit.problem?.field
    ? new Problem(`Not done: ${edit.problem.message}`)
    : edit.problem;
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
  changesIn: (values: FormData) => Partial<HallValues>,
): Action<[FormData]> {
  const hallId = hall.id;
  const usher = useUsher();
  const editor = useEditor({
    opened: versionOf(hall),
    load: () =>
      usher.request(HallPlanDocument, { hallId }).then((now) => now.hall && versionOf(now.hall)),
    areIndependent: shareNoField,
  });
  return useAction(async (_, values: FormData) => {
    await editor.save({ ...editor.seen, ...changesIn(values) }, (changes, expectedRevision) =>
      usher.request(UpdateHallDocument, { input: { ...changes, hallId, expectedRevision } }),
    );
    onDone(hallId);
  });
}

function versionOf({ revision, name, isRetired }: HallPlanFragment): Version<HallValues> {
  return {
    revision,
    values: { name, isRetired },
    words: { Name: name, Retired: isRetired ? 'yes' : 'no' },
  };
}
