export * from '../../packages/usher-react/src/ui/notice.tsx';
