import { useEffect, useState } from 'react';
import { useHold, useUsher } from 'usher-react';
import { useQuery } from '../../ui/queries.ts';
import { useOnline } from '../../ui/use-online.ts';
import { useRefresh } from '../api.ts';
import { SaleOutcomeDocument } from '../generated/operations.ts';
import { openSales } from './open-sales.ts';
import { NEW_TILL, Till, type TillState } from './till.ts';

export function useTill(showId: string, locale: string): [TillState, Till] {
  const usher = useUsher();
  const refresh = useRefresh();
  const holding = useHold(showId);
  const [state, setState] = useState(NEW_TILL);
  const [till] = useState(() => new Till(usher, holding, locale, setState));
  const { phase, problem, lastSale } = state;

  const isCutOff = !useOnline() || holding.isRetrying;
  useEffect(() => {
    if (isCutOff) till.loseConnection();
  }, [till, isCutOff, phase]);

  useEffect(() => {
    // The show may have moved, or the key been revoked.
    if (problem) void refresh();
  }, [refresh, problem]);

  const holdId = holding.hold?.id;
  useEffect(() => {
    if (holdId) openSales.begin(showId, holdId);
  }, [showId, holdId]);
  useEffect(() => {
    if (lastSale) openSales.end(showId, lastSale.hold.id);
  }, [showId, lastSale]);

  // A basket that has gone with no receipt may have been sold while the till could not hear.
  const isEmpty = !holdId && !holding.isLoading && phase === 'free';
  const goneId = isEmpty ? openSales.holdIdIn(showId) : null;
  const gone = useQuery(SaleOutcomeDocument, goneId ? { holdId: goneId } : null).data?.hold;
  useEffect(() => {
    if (gone?.booking) till.showReceipt(gone.booking);
    else if (gone && gone.status !== 'ACTIVE') openSales.end(showId, gone.id);
  }, [till, showId, gone]);

  return [state, till];
}
