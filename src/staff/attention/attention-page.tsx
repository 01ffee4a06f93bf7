import type { ReactNode } from 'react';
import { formatMoney } from 'usher-react';
import { Message } from '../../ui/message.tsx';
import { useQuery } from '../../ui/queries.ts';
import { AttentionDocument, type AttentionQuery } from '../generated/operations.ts';
import { may, useStaff } from '../shell/staff.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Concern, customerColumn, sinceColumn } from './concern.tsx';
import { FailedMail, FailedWebhooks } from './failures.tsx';
import { PhoneCalls } from './phone-calls.tsx';
import { RefundsOwed } from './refunds-owed.tsx';
import { SetupProblems } from './setup-problems.tsx';

export function AttentionPage(): ReactNode {
  const { viewer, cinema } = useStaff();
  // Webhooks belong to the operator and to partners, and not to any one cinema.
  const variables = {
    cinemaId: cinema.id,
    withSetup: may(viewer, 'manage'),
    withWebhooks: may(viewer, 'operate'),
  };
  const query = useQuery(AttentionDocument, variables, { refreshInterval: 15_000 });
  return (
    <Page title="Needs attention">
      {query.data ? <Concerns {...query.data} /> : <Loading query={query} />}
    </Page>
  );
}

function Concerns({
  setupProblems = [],
  unsettled,
  phoneCallsToMake,
  failedMail,
  webhookDeliveries,
}: AttentionQuery): ReactNode {
  const { cinema } = useStaff();
  const { refunds, payments } = unsettled;
  const deliveries = webhookDeliveries?.nodes ?? [];
  if (
    [setupProblems, refunds, payments, phoneCallsToMake.nodes, failedMail.nodes, deliveries].every(
      (list) => list.length === 0,
    )
  ) {
    return (
      <Message as="h2" icon="ticket" title="All clear">
        No refund is owed, every payment has settled and no mail has failed.
      </Message>
    );
  }
  return (
    <>
      <SetupProblems problems={setupProblems} />
      <RefundsOwed refunds={refunds} />
      <Concern
        title="Unsettled payments"
        about="Usher keeps asking the provider. If one stays for hours, look it up in their dashboard."
        rows={payments}
        columns={[
          customerColumn(cinema),
          sinceColumn(cinema),
          {
            title: 'Waiting to be',
            cell: ({ status }) => (status === 'AUTHORIZED' ? 'Taken' : 'Released'),
          },
          {
            title: 'Amount',
            kind: 'figure',
            cell: ({ total }) => formatMoney(total, cinema.locale),
          },
        ]}
      />
      <PhoneCalls calls={phoneCallsToMake.nodes} />
      <FailedMail mail={failedMail.nodes} />
      <FailedWebhooks deliveries={deliveries} />
    </>
  );
}
