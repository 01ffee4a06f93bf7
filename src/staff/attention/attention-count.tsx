import type { ReactNode } from 'react';
import { useQuery } from '../../ui/queries.ts';
import { AttentionCountDocument, type AttentionQueryVariables } from '../generated/operations.ts';
import { may, useStaff } from '../shell/staff.ts';
import './attention.css';

/** The count stops here to stay cheap: the menu is on every page, and refreshes after each sale. */
const MOST_COUNTED = 20;

export function useAttentionScope(): AttentionQueryVariables {
  const { viewer, cinema } = useStaff();
  return {
    cinemaId: cinema.id,
    withSetup: may(viewer, 'manage'),
    // Webhooks belong to the operator and to partners, and not to any one cinema.
    withWebhooks: may(viewer, 'operate'),
  };
}

/** How many rows the Needs attention page has, for the menu. */
export function AttentionCount(): ReactNode {
  const { data } = useQuery(AttentionCountDocument, {
    ...useAttentionScope(),
    first: MOST_COUNTED,
  });
  if (!data) return null;
  const { setupProblems = [], unsettled, phoneCallsToMake, failedMail, webhookDeliveries } = data;
  const count = [
    setupProblems,
    unsettled.disputes,
    unsettled.giftCardDisputes,
    unsettled.refunds,
    unsettled.payments,
    phoneCallsToMake.nodes,
    failedMail.nodes,
    webhookDeliveries?.nodes ?? [],
  ].flat().length;
  if (count === 0) return null;
  return (
    <span className="attention-count">{count < MOST_COUNTED ? count : `${MOST_COUNTED}+`}</span>
  );
}
