export * from '../../packages/usher-react/src/ui/pending.tsx';
