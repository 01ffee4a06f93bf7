import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';
import { useWording } from '../messages.ts';

export function NoOnlinePayment(): ReactNode {
  const { messages } = useWording();
  return (
    <Notice tone="warning" title={messages.noOnlinePayment}>
      <p>{messages.noOnlinePaymentHelp}</p>
    </Notice>
  );
}
