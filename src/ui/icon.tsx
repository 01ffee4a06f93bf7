export * from '../../packages/usher-react/src/ui/icon.tsx';
