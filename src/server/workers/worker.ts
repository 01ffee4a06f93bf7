// The program of one worker. The supervisor starts it, with the node's environment.
import cluster, { type Worker } from 'node:cluster';
import { SetupError } from '../../domain/setup-error.ts';
import type { OpenChannel } from '../../features/live/hints.ts';
import { processMetrics } from '../metrics-route.ts';
import { readSettings } from '../settings.ts';
import { toldToStop } from '../shutdown.ts';
import { tuneV8 } from '../tune-v8.ts';
import { startUsher, type Usher } from '../usher.ts';
import { Link } from './link.ts';
import type { SupervisorCalls, WorkerCalls } from './protocol.ts';

const self = cluster.worker as Worker;
let usher: Usher;
let onHint: ((message: string) => void) | undefined;

const { remote } = new Link<SupervisorCalls>(self, {
  hearHint: (message) => onHint?.(message),
  reportMetrics: () => processMetrics(usher.services).getMetricsAsJSON(),
} satisfies WorkerCalls);

const openHints: OpenChannel = async (onMessage) => {
  await remote.openHints();
  onHint = onMessage;
  return { publish: remote.publishHint, close: () => (onHint = undefined) };
};

tuneV8();
try {
  const { readMetrics } = remote;
  const supervisor = { url: await remote.url(), limits: remote, openHints, readMetrics };
  usher = await startUsher(readSettings(process.env), { supervisor, beforeServing: toldToStop });
  await remote.started({ url: usher.url, publicUrl: usher.publicUrl });
  await toldToStop();
  await usher.stop();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  await remote.cannotStart(error.message);
  process.exitCode = 1;
}
self.disconnect();
