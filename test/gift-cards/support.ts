import { mutateFor } from '../support/fixtures.ts';

const CARD = 'id secret: code ending isStopped balance { amount }';
const HOLD = 'id total { amount } amountToPay { amount } giftCards { giftCardId total { amount } }';

/** Gives the card with its code as `secret`, or the refusal with its `code`. */
export const changeCard = (client, mutation: string, input: object) =>
  mutateFor('GiftCard', client, mutation, input, CARD);

export const issue = (client, cinemaId: string, amount: number, more = {}) =>
  changeCard(client, 'issueGiftCard', { cinemaId, amount, tenders: [{ method: 'CASH' }], ...more });

export const onHold = (client, mutation: string, input: object) =>
  mutateFor('Hold', client, mutation, input, HOLD);

export const apply = (client, holdId: string, code: string) =>
  onHold(client, 'applyCode', { holdId, code });

/** Null for a code that no card has. */
export async function balanceOf(client, code: string) {
  const { giftCard } = await client.request(
    'query ($code: String!) { giftCard(code: $code) { balance { amount } } }',
    { code },
  );
  return giftCard && giftCard.balance.amount;
}

export async function takingsOf(client, cinemaId: string) {
  const { cashUp, giftCardTotals } = await client.request(
    `query ($cinemaId: ID!) {
      cashUp(cinemaId: $cinemaId) {
        total { balance tax } byMethod { method balance }
        giftCardsSold { balance } giftCardsSpent { balance tax }
      }
      giftCardTotals(cinemaId: $cinemaId) { issued spent returned refunded lost outstanding }
    }`,
    { cinemaId },
  );
  return { ...cashUp, ...giftCardTotals };
}
