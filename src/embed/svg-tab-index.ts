import { options } from 'preact';

// Preact gives an SVG element `tabIndex` as it is spelt, which SVG ignores, so no seat could be
// reached by the keyboard. React puts it in lower case.
const before = options.vnode?.bind(options);
options.vnode = (vnode) => {
  before?.(vnode);
  const props = vnode.props as { tabIndex?: number; tabindex?: number };
  if (typeof vnode.type !== 'string' || !('tabIndex' in props)) return;
  props.tabindex = props.tabIndex;
  delete props.tabIndex;
};
