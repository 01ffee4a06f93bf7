export * from '../../packages/usher-react/src/ui/dates.ts';
