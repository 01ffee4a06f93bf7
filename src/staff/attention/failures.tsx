import { type ReactNode, useState } from 'react';
import type { UsherClient } from 'usher-react';
import { accepted, useAction } from '../api.ts';
import {
  type AttentionQuery,
  ResendWebhookDeliveryDocument,
  RetryMailDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Concern, customerColumn, sinceColumn } from './concern.tsx';

type Mail = AttentionQuery['failedMail']['nodes'];
type Deliveries = NonNullable<AttentionQuery['webhookDeliveries']>['nodes'];

export function FailedMail({ mail }: { mail: Mail }): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Mail that failed"
      about="These customers have not heard from you. Check the address, or phone them."
      rows={mail}
      columns={[
        customerColumn(cinema),
        sinceColumn(cinema),
        { title: 'What', cell: ({ kind, error }) => <Failure code={kind} error={error} /> },
        {
          title: 'Actions',
          kind: 'actions',
          cell: ({ id: mailId, status, triedAt }) =>
            status === 'RETRYING' ? (
              <span className="tag">Still trying</span>
            ) : (
              <SendAgain
                key={triedAt}
                send={(usher) => usher.request(RetryMailDocument, { input: { mailId } })}
              />
            ),
        },
      ]}
    />
  );
}

export function FailedWebhooks({ deliveries }: { deliveries: Deliveries }): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Webhooks that failed"
      about="For every cinema. Usher has stopped trying these."
      rows={deliveries}
      columns={[
        { title: 'Receiver', cell: ({ endpoint }) => endpoint.url },
        sinceColumn(cinema),
        {
          title: 'What',
          cell: ({ eventType, error }) => <Failure code={eventType} error={error} />,
        },
        {
          title: 'Actions',
          kind: 'actions',
          cell: ({ id: deliveryId }) => (
            <SendAgain
              send={(usher) =>
                usher.request(ResendWebhookDeliveryDocument, { input: { deliveryId } })
              }
            />
          ),
        },
      ]}
    />
  );
}

function Failure({ code, error }: { code: string; error: string | null }): ReactNode {
  return (
    <>
      {code.charAt(0) + code.slice(1).toLowerCase().replaceAll('_', ' ')}
      <p className="small muted">{error}</p>
    </>
  );
}

function SendAgain({
  send,
}: {
  send: (usher: UsherClient) => Promise<{ result: object }>;
}): ReactNode {
  const [isQueued, setIsQueued] = useState(false);
  const retry = useAction(async (usher) => {
    accepted(await send(usher));
    setIsQueued(true);
  });
  return (
    <>
      {!isQueued && (
        <button className="button compact" aria-disabled={retry.isBusy} onClick={() => retry.run()}>
          Send again
        </button>
      )}
      <p role="status" className="small">
        {isQueued ? <span className="tag">Queued</span> : retry.problem?.message}
      </p>
    </>
  );
}
