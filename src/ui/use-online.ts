export * from '../../packages/usher-react/src/ui/use-online.ts';
