import css from './embed.css?inline';

/** Built by script, so the page's content security policy need allow no style. */
export const STYLES = new CSSStyleSheet();

// A rem is the page's, and many themes make it 10 pixels.
STYLES.replaceSync(css.replace(/([\d.]+)rem\b/g, 'calc($1 * var(--usher-font-size))'));

// Defaults that are set on the element would hide what the page sets on its ancestors, so they
// become the properties' initial values.
for (const rule of STYLES.cssRules) {
  if (!(rule instanceof CSSStyleRule && rule.selectorText.includes(':root'))) continue;
  for (const name of [...rule.style]) {
    CSS.registerProperty({ name, inherits: true, initialValue: rule.style.removeProperty(name) });
  }
}
