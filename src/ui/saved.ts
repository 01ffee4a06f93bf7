export * from '../../packages/usher-react/src/client/saved.ts';
