import escapeHtml from 'escape-html';
import type { SandboxCheckout } from '../../../db/generated/client.ts';
import { formatMoney } from '../../../domain/money.ts';

const STYLE = `
  :root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
  main { max-width: 26rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  .notice { padding: .75rem 1rem; border-radius: .5rem; background: #ffe08a; color: #000 }
  form { display: flex; gap: 1rem }
  button { flex: 1; padding: .75rem; font: inherit; cursor: pointer }`;

const CHOICES = `
  <form method="post">
    <button name="outcome" value="approve">Approve</button>
    <button name="outcome" value="decline">Decline</button>
  </form>`;

export function sandboxPage(checkout: SandboxCheckout): string {
  const { state, amount, currency, description, returnUrl } = checkout;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sandbox payment</title>
<style>${STYLE}</style>
<main>
  <p class="notice"><strong>This is a sandbox.</strong> It takes no money and asks for no card.</p>
  <h1>Pay ${escapeHtml(formatMoney({ amount: Number(amount), currency }, 'en'))}</h1>
  <p>${escapeHtml(description)}</p>
  ${state === 'OPEN' ? CHOICES : '<p>This payment is no longer open.</p>'}
  <p><a href="${escapeHtml(returnUrl)}">Back to the cinema</a></p>
</main>
</html>`;
}
