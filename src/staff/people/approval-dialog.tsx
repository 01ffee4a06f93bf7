import { type ReactNode, useEffect, useState } from 'react';
import { type UsherClient, UsherProvider, useUsher } from 'usher-react';
import { GRAPHQL_URL } from '../api.ts';
import { Dialog } from '../ui/dialog.tsx';
import { type ApprovalRequest, onApprovalRequest } from './approval.ts';
import { PinForm } from './pin-form.tsx';

/** Asks for a manager's PIN whenever a request needs one. The cashier stays signed in. */
export function ApprovalDialog(): ReactNode {
  const [request, setRequest] = useState<ApprovalRequest | null>(null);
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => onApprovalRequest(setRequest), []);
  if (!request) return null;

  const settle = (manager: UsherClient | null): void => {
    request.settle(manager);
    setRequest(null);
    setToken(null);
  };
  return (
    <Dialog title="Ask a manager" onClose={() => settle(null)}>
      <p>{request.reason}</p>
      <PinForm forApproval onToken={setToken} />
      {token && (
        <UsherProvider url={GRAPHQL_URL} token={token}>
          <HandOver onClient={settle} />
        </UsherProvider>
      )}
    </Dialog>
  );
}

function HandOver({ onClient }: { onClient: (client: UsherClient) => void }): ReactNode {
  const usher = useUsher();
  useEffect(() => onClient(usher), [usher, onClient]);
  return null;
}
