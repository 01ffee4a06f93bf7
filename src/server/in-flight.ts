import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/**
 * The responses that have not ended. They are kept by connection, since a set that gains and
 * loses an entry with each request keeps its old tables, and their requests, alive for too long.
 */
export class InFlight {
  private readonly latest = new Map<Socket, ServerResponse | null>();

  add(response: ServerResponse): void {
    const { socket } = response.req;
    if (!this.latest.has(socket)) socket.once('close', () => this.latest.delete(socket));
    this.latest.set(socket, response);
    response.once('close', () => {
      if (this.latest.get(socket) === response) this.latest.set(socket, null);
    });
  }

  list(): ServerResponse[] {
    return [...this.latest.values()].filter((response) => response !== null);
  }
}
