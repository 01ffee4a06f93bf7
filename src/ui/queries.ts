export * from '../../packages/usher-react/src/ui/queries.ts';
