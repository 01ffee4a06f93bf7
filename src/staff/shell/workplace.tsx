import { type ReactNode, useState } from 'react';
import { useUsher } from 'usher-react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { CrashBarrier } from '../../ui/crash-barrier.tsx';
import { Message } from '../../ui/message.tsx';
import { useQuery } from '../../ui/queries.ts';
import { clearBaskets, useClearBasketsAtSignOut } from '../box-office/open-sales.ts';
import { AddCinemaForm } from '../catalogue/add-cinema.tsx';
import { SessionDocument, SignOutDocument } from '../generated/operations.ts';
import { SECTIONS } from '../pages.ts';
import { ApprovalDialog } from '../people/approval-dialog.tsx';
import { Loading } from '../ui/loading.tsx';
import { FollowCinema } from './follow-cinema.tsx';
import { Frame } from './frame.tsx';
import { may, StaffContext, useStaff } from './staff.ts';
import { useStored } from './use-stored.ts';

const PAGES = SECTIONS.flatMap((section) => section.pages);

/** Finds out who is signed in, and where they work. */
export function Workplace({ onToken }: { onToken: (token: string | null) => void }): ReactNode {
  useClearBasketsAtSignOut();
  const usher = useUsher();
  function leave(nextToken: string | null): void {
    // The device is handed over at once. The old session lasts only until its seats are released.
    void clearBaskets(usher).then(() => usher.request(SignOutDocument).catch(() => null));
    onToken(nextToken);
  }

  const session = useQuery(SessionDocument, {}, { refreshInterval: 30_000 });
  const [lastCinemaId, rememberCinema] = useStored('cinema');
  // Another tab's choice must not change the cinema under a sale in this one.
  const [cinemaId, setCinemaId] = useState(lastCinemaId);
  if (!session.data?.viewer) {
    return (
      <main>
        <Loading query={session} as="h1" />
      </main>
    );
  }

  const { viewer, now } = session.data;
  const cinemas = session.data.cinemas.filter(({ id }) => viewer.cinemaIds?.includes(id) ?? true);
  const cinema = cinemas.find(({ id }) => id === cinemaId) ?? cinemas[0];
  if (!cinema) {
    const signOut = (
      <button className="button" onClick={() => leave(null)}>
        Sign out
      </button>
    );
    if (may(viewer, 'operate')) {
      return (
        <main className="desk first-cinema">
          <div className="heading row">
            <h1>Add your cinema</h1>
            {signOut}
          </div>
          <AddCinemaForm onAdded={chooseCinema} />
        </main>
      );
    }
    return (
      <main>
        <Message icon="film" title="There is no cinema yet" actions={signOut}>
          The operator signs in here to add the first.
        </Message>
      </main>
    );
  }

  function chooseCinema(id: string): void {
    setCinemaId(id);
    rememberCinema(id);
  }

  return (
    <StaffContext value={{ viewer, cinema, cinemas, chooseCinema, now }}>
      <Frame isCutOff={session.error !== undefined} onLeave={leave}>
        <CurrentPage />
        <ApprovalDialog />
      </Frame>
    </StaffContext>
  );
}

function CurrentPage(): ReactNode {
  const { viewer, cinema } = useStaff();
  const [path] = useLocation();
  const home = PAGES.find((page) => page.tab && may(viewer, page.needs));
  return (
    <CrashBarrier key={`${cinema.id} ${path}`}>
      <Switch>
        <Route path="/">{home && <Redirect to={home.path} replace />}</Route>
        {PAGES.map(({ path, needs, component: Page }) => (
          <Route key={path} path={path}>
            <FollowCinema />
            {may(viewer, needs) ? <Page /> : <NotAllowed />}
          </Route>
        ))}
        <Route>
          <Message icon="film" title="There is no such page">
            Choose one from the menu.
          </Message>
        </Route>
      </Switch>
    </CrashBarrier>
  );
}

function NotAllowed(): ReactNode {
  const what = useStaff().viewer.isPerson ? 'role' : 'key';
  return (
    <Message icon="alert" title={`Your ${what} doesn’t open this page`}>
      Choose one from the menu, or sign in as somebody else.
    </Message>
  );
}
