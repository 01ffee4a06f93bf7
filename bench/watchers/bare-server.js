// The floor: the same messages as Usher sends, from fixed text, with no GraphQL and no database.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

const showId = process.env.SHOW_ID;
const labels = JSON.parse(process.env.SEAT_LABELS);

function update(kind, seatLabels, status) {
  const seats = seatLabels.map((label) => ({ id: `${showId}:${label}`, label, status }));
  const seatMap = { kind, version: 1, availableSeatCount: labels.length, seats };
  const id = crypto.randomUUID();
  return Buffer.from(JSON.stringify({ id, type: 'next', payload: { data: { seatMap } } }));
}

const snapshot = update('SNAPSHOT', labels, 'AVAILABLE');

const server = createServer(async (request, response) => {
  const { variables } = await json(request);
  const delta = update('DELTA', variables.input.seats, 'HELD');
  for (const socket of sockets.clients) socket.send(delta, { binary: false });
  response.end('{"data":{"made":{"id":"bare"}}}');
});

const sockets = new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('error', () => undefined);
  socket.on('message', (message) => {
    if (message.includes('connection_init')) socket.send('{"type":"connection_ack"}');
    else socket.send(snapshot, { binary: false });
  });
});

server.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` }));
});
