import { readFileSync } from 'node:fs';
import { readFeed } from '@parley/domain/kinds/place/transit/read-feed.ts';

const area = { south: 52, west: 13, north: 52.3, east: 13.1 };
const feed = await readFeed(readFileSync(process.argv[2]), area);
if (!feed.ok) throw new Error(feed.code);
