import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';

export function ProblemNotice({
  problem,
}: {
  problem: { message: string; field?: string } | null;
}): ReactNode {
  if (!problem) return null;
  const { field, message } = problem;
  return <Notice tone="danger" title={field ? `${field}: ${message}` : message} />;
}
