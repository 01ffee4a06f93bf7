import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';

export function ProblemNotice({ problem }: { problem: { message: string } | null }): ReactNode {
  return problem && <Notice tone="danger" title={problem.message} />;
}
