// Deliveries per CPU second of the server's process, all threads and the kernel's share included.
// 1,000 connections sit in 200 rooms of five. Each sends 20 records of 512 bytes, one to a message,
// which makes 80,000 deliveries, after 4 each to warm up. A wave is sent when the last has arrived.
//
// "Busy": everyone sends in each wave, as when a server is near its limit. "Taking turns": one
// member of each room does, so no two records for a connection can share a write.
// The servers run one after another, each in a new process; Parley's is the built one.
import { randomBytes } from 'node:crypto';
import type { WebSocket } from 'ws';
import { report } from './measure.ts';
import { CONTENDERS, launch, roomName, type Contender } from './relay/contenders.ts';

const [ROOMS, MEMBERS, RECORDS, WARM_UP] = [200, 5, 20, 4];
const PATTERNS = { busy: 1, 'taking turns': MEMBERS };

async function deliveriesPerCpuSecond(contender: Contender) {
  const server = await launch(contender);
  const members = [];
  for (let room = 0; room < ROOMS; room++) {
    const joining = Array.from({ length: MEMBERS }, () => server.connect(roomName(room)));
    for (const socket of await Promise.all(joining)) {
      members.push({ socket, write: contender.writer(roomName(room)) });
    }
  }
  await server.rested();

  const run = async (records: number, turns: number) => {
    for (let wave = 0; wave < records * turns; wave++) {
      const messages = members
        .filter((_, at) => at % turns === wave % turns)
        .map(({ socket, write }): [WebSocket, Uint8Array] => [socket, write([randomBytes(512)])]);
      await server.deliver(messages, MEMBERS - 1);
    }
    return server.rested();
  };
  const rates: Record<string, number> = {};
  let spent = await run(WARM_UP, 1);
  for (const [pattern, turns] of Object.entries(PATTERNS)) {
    const before = spent;
    spent = await run(RECORDS, turns);
    rates[pattern] = (members.length * RECORDS * (MEMBERS - 1)) / (spent - before);
  }
  await server.stop();
  return rates;
}

const rates: Record<string, Record<string, number>> = {};
for (const [name, contender] of Object.entries(CONTENDERS)) {
  rates[name] = await deliveriesPerCpuSecond(contender);
  const figures = Object.entries(rates[name]).map(([how, rate]) => `${Math.round(rate)} ${how}`);
  console.log(`       ${name}: ${figures.join(', ')}`);
}
for (const pattern of Object.keys(PATTERNS)) {
  const ratioOf = (name: string) => rates[name][pattern] / rates['@y/websocket-server'][pattern];
  const inWords = (ratio: number) => `${ratio.toFixed(2)}× @y/websocket-server`;
  const forwarding = ratioOf('Parley, forwarding only');
  report(`Parley, forwarding only, ${pattern}`, inWords(forwarding), '1×', forwarding >= 1);
  console.log(
    `       Parley, with the keeper, ${pattern}: ${inWords(ratioOf('Parley, with the keeper'))}`,
  );
}
