import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';

export function NoOnlinePayment(): ReactNode {
  return (
    <Notice tone="warning" title="We don’t take payment online">
      <p>Please buy your tickets at the box office.</p>
    </Notice>
  );
}
