import type { ReactNode } from 'react';
import 'usher-react/styles.css';
import { USHER_URL } from './api';
import { Provider } from './provider';

export const dynamic = 'force-dynamic';
export const metadata = { title: 'Our cinema' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body style={{ maxWidth: 1100, margin: 'auto', padding: 16, fontFamily: 'system-ui' }}>
        <Provider url={USHER_URL}>{children}</Provider>
      </body>
    </html>
  );
}
