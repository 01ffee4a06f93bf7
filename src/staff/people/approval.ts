import type { UsherClient } from 'usher-react';

export interface ApprovalRequest {
  readonly reason: string;
  /** Given a client that acts as the manager, or null if nobody approved. */
  readonly settle: (manager: UsherClient | null) => void;
}

type Send<Data> = (client: UsherClient) => Promise<Data>;

let ask: ((request: ApprovalRequest) => void) | null = null;

/** Names what shows requests for approval. Returns the function that withdraws it. */
export function onApprovalRequest(show: NonNullable<typeof ask>): () => void {
  ask = show;
  return () => (ask = null);
}

/** Sends a mutation, and sends it again as a manager if it needs one and one gives their PIN. */
export async function withApproval<Data extends { result: object }>(
  usher: UsherClient,
  send: Send<Data>,
): Promise<Data> {
  const answer = await send(usher);
  const { code, message: reason = '' } = answer.result as { code?: string; message?: string };
  const show = ask;
  if (code !== 'NEEDS_MANAGER' || !show) return answer;
  const manager = await new Promise<UsherClient | null>((settle) => show({ reason, settle }));
  return manager ? send(manager) : answer;
}
