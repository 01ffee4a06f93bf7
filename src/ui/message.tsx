export * from '../../packages/usher-react/src/ui/message.tsx';
