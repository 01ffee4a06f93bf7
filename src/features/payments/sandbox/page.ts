import escapeHtml from 'escape-html';
import type { SandboxCheckout } from '../../../db/generated/client.ts';
import { formatMoney } from '../../../domain/money.ts';
import { languageFor, localeFor } from '../../../messages/languages.ts';
import { wordsOf, type Say } from '../../../messages/words.ts';

const STYLE = `
  :root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
  main { max-width: 26rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  .notice { padding: .75rem 1rem; border-radius: .5rem; background: #ffe08a; color: #000 }
  form { display: flex; gap: 1rem }
  button { flex: 1; padding: .75rem; font: inherit; cursor: pointer }`;

export function sandboxPage(checkout: SandboxCheckout): string {
  const { state, amount, currency, description, returnUrl, language } = checkout;
  const say = wordsOf('payment', language);
  const html: Say<'payment'> = (key, values) => escapeHtml(say(key, values));
  const total = formatMoney({ amount: Number(amount), currency }, localeFor(language, 'en'));
  const choices = `<form method="post">
    <button name="outcome" value="approve">${html('approve')}</button>
    <button name="outcome" value="decline">${html('decline')}</button>
  </form>`;
  return `<!doctype html>
<html lang="${languageFor(language).tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${html('sandboxTitle')}</title>
<style>${STYLE}</style>
<main>
  <p class="notice"><strong>${html('sandboxWarning')}</strong> ${html('sandboxExplanation')}</p>
  <h1>${html('pay', { amount: total })}</h1>
  <p>${escapeHtml(description)}</p>
  ${state === 'OPEN' ? choices : `<p>${html('closed')}</p>`}
  <p><a href="${escapeHtml(returnUrl)}">${html('back')}</a></p>
</main>
</html>`;
}
