import type { ReactNode } from 'react';
import { Message } from '../../ui/message.tsx';
import { useQuery } from '../../ui/queries.ts';
import { AttentionDocument, type AttentionQuery } from '../generated/operations.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { useAttentionScope } from './attention-count.tsx';
import { FailedMail, FailedWebhooks } from './failures.tsx';
import { Disputes, GiftCardDisputes, UnsettledPayments } from './payments.tsx';
import { PhoneCalls } from './phone-calls.tsx';
import { PartnerRefunds, RefundsOwed } from './refunds-owed.tsx';
import { SetupProblems } from './setup-problems.tsx';

export function AttentionPage(): ReactNode {
  const query = useQuery(AttentionDocument, useAttentionScope(), { refreshInterval: 15_000 });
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
  const { disputes, giftCardDisputes, refunds, partnerRefunds, payments } = unsettled;
  const deliveries = webhookDeliveries?.nodes ?? [];
  const money = [disputes, giftCardDisputes, refunds, partnerRefunds, payments];
  const messages = [phoneCallsToMake.nodes, failedMail.nodes, deliveries];
  if ([setupProblems, ...money, ...messages].flat().length === 0) {
    return (
      <Message as="h2" icon="ticket" title="All clear">
        No refund is owed, every payment has settled and no mail has failed.
      </Message>
    );
  }
  return (
    <>
      <SetupProblems problems={setupProblems} />
      <Disputes disputes={disputes} />
      <GiftCardDisputes giftCardDisputes={giftCardDisputes} />
      <RefundsOwed refunds={refunds} />
      <UnsettledPayments payments={payments} />
      <PartnerRefunds refunds={partnerRefunds} />
      <PhoneCalls calls={phoneCallsToMake.nodes} />
      <FailedMail mail={failedMail.nodes} />
      <FailedWebhooks deliveries={deliveries} />
    </>
  );
}
