import type { ReactNode } from 'react';
import { accepted, useAction } from '../api.ts';
import { type AttentionQuery, RecordPhoneCallDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Concern, customerColumn, sinceColumn } from './concern.tsx';

type Calls = AttentionQuery['phoneCallsToMake']['nodes'];

export function PhoneCalls({ calls }: { calls: Calls }): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Customers to ring"
      about="They gave no email address, so they have not heard."
      rows={calls}
      columns={[
        customerColumn(cinema),
        sinceColumn(cinema),
        {
          title: 'Tell them',
          cell: ({ kind }) =>
            kind === 'SHOW_MOVED'
              ? 'The show has moved: give its time, hall and seats'
              : 'The show is cancelled',
        },
        { title: 'Actions', kind: 'actions', cell: ({ id }) => <Told phoneCallId={id} /> },
      ]}
    />
  );
}

function Told(input: { phoneCallId: string }): ReactNode {
  const record = useAction(async (usher) =>
    accepted(await usher.request(RecordPhoneCallDocument, { input })),
  );
  return (
    <>
      <button className="button compact" aria-disabled={record.isBusy} onClick={() => record.run()}>
        I’ve told them
      </button>
      <p role="status" className="small">
        {record.problem?.message}
      </p>
    </>
  );
}
