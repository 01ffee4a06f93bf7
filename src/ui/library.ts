export { RouterContext } from '../../packages/usher-react/src/router.ts';
export * from '../../packages/usher-react/src/ui/link.tsx';
export * from '../../packages/usher-react/src/ui/page.tsx';
