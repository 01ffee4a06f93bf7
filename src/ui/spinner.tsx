export * from '../../packages/usher-react/src/ui/spinner.tsx';
