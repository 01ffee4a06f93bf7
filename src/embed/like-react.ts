// Where the library relies on something that React does and Preact does not.
import { options } from 'preact';

interface Props {
  tabIndex?: number;
  tabindex?: number;
  autoFocus?: boolean;
}

const focus = (element: HTMLElement | null): void => element?.focus();

const before = options.vnode?.bind(options);
options.vnode = (vnode) => {
  before?.(vnode);
  if (typeof vnode.type !== 'string') return;
  const props = vnode.props as Props;
  // SVG ignores the attribute unless it is in lower case, and then no key reaches a seat.
  if ('tabIndex' in props) {
    props.tabindex = props.tabIndex;
    delete props.tabIndex;
  }
  // A browser honours the attribute only until something on the page has had the focus.
  if (props.autoFocus) vnode.ref ??= focus;
};
