import type { ReactNode } from 'react';
import { formatBriefly } from '../../ui/dates.ts';
import type { AttentionQuery, SetupTask } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Concern } from './concern.tsx';

const EFFECTS: Record<SetupTask, string> = {
  SEND_MAIL: 'Mail is not going out',
  OPEN_PAYMENT: 'Customers cannot pay online',
  READ_PAYMENT: 'Online payments cannot be checked',
  READ_DISPUTES: 'Disputes are not being recorded',
  CAPTURE_PAYMENT: 'Seats are booked, but their money is not being taken',
  VOID_PAYMENT: 'Unwanted payments are not being released',
  REFUND_PAYMENT: 'Online refunds are not going out',
  RECEIVE_CALLBACK: 'News from the payment provider is not arriving',
};

interface Props {
  readonly problems: NonNullable<AttentionQuery['setupProblems']>;
}

export function SetupProblems({ problems }: Props): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Set-up problems"
      about="Show these to whoever runs Usher for you. Each goes from here once it works again."
      rows={problems.map((problem) => ({ ...problem, id: problem.task }))}
      columns={[
        { title: 'What', cell: ({ task }) => <b>{EFFECTS[task]}</b> },
        { title: 'Since', cell: ({ since }) => <time>{formatBriefly(since, cinema)}</time> },
        { title: 'Why', cell: ({ cause }) => cause },
      ]}
    />
  );
}
