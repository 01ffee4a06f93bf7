import choosing from '../../packages/usher-react/styles/choosing.css?inline';
import own from './embed.css?inline';

type Default = [name: string, value: string];

/** Built by script, so the page's content security policy need allow no style. */
export const STYLES = new CSSStyleSheet();

/** Gives every element these styles of the library's. Returns the theme's defaults. */
export function applyStyles(library: string): Default[] {
  // A rem is the page's, and many themes make it 10 pixels.
  const css = (library + own).replace(/([\d.]+)rem\b/g, 'calc($1 * var(--usher-font-size))');
  STYLES.replaceSync(css);
  // Defaults that are set on the element would hide what the page sets on its ancestors.
  return [...STYLES.cssRules]
    .filter((rule) => rule instanceof CSSStyleRule)
    .filter(({ selectorText }) => selectorText.includes(':root'))
    .flatMap(({ style }) => [...style].map((name): Default => [name, style.removeProperty(name)]));
}

for (const [name, initialValue] of applyStyles(choosing)) {
  CSS.registerProperty({ name, initialValue, inherits: true });
}
