/** The languages of Stripe Checkout. It refuses a session in any other. */
const LOCALES = new Set(
  `bg cs da de el en en-GB es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl pl pt
  pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW`.split(/\s+/),
);

/** Stripe's nearest to a BCP 47 tag. With none, its page follows the browser. */
export function stripeLocaleOf(tag: string | null): string | undefined {
  if (!tag) return undefined;
  const { language, region } = new Intl.Locale(tag);
  return [`${language}-${region ?? ''}`, language].find((locale) => LOCALES.has(locale));
}
