import { zipSync } from 'fflate';
import { boundsOf } from '../../../geo/bounds.ts';
import { longitudeScale, METRES_PER_DEGREE, type Point } from '../../../geo/point.ts';
import type { Region } from '../../../region/region.ts';

type Spot = readonly [east: number, north: number];

/** For tests: a point of an invented town, in metres from its corner. */
export function spot(east: number, north: number): Point {
  return {
    lat: 50 + north / METRES_PER_DEGREE,
    lon: 9 + east / METRES_PER_DEGREE / longitudeScale(50),
  };
}

/** Each street is its tags, as `highway=steps ramp=yes`, and then its points. */
export function townOf(...streets: (readonly [string, ...Spot[]])[]): Region {
  const spots = [...new Set(streets.flatMap(([, ...path]) => path.map(String)))];
  const points = spots.map((text) => spot(...(text.split(',').map(Number) as [number, number])));
  const network = {
    points,
    streets: streets.map(([tags, ...path]) => ({
      tags: new Map(tags.split(' ').map((tag) => tag.split('=') as [string, string])),
      path: path.map((each) => spots.indexOf(String(each))),
    })),
  };
  const bounds = boundsOf([spot(0, 0), ...points]);
  return { source: { name: 'Test town' }, bounds, places: [], landmarks: [], shapes: [], network };
}

export function zipOf(files: Readonly<Record<string, string>>): Uint8Array {
  const encoder = new TextEncoder();
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, encoder.encode(text)])),
  );
}

const stopRow = (name: string, east: number): string =>
  `${name},${name},${Object.values(spot(east, 0))}`;

/** Along one road: line 1 from Mill to Market, lines 2 and N on to Harbour. */
export const TEST_FEED = {
  'agency.txt': 'agency_name,agency_timezone\nTown Buses,Europe/Berlin\n',
  'stops.txt': `stop_id,stop_name,stop_lat,stop_lon
${stopRow('Mill', 0)}
${stopRow('School', 2500)}
${stopRow('Market', 5000)}
${stopRow('Square', 5160)}
${stopRow('Harbour', 10_000)}
`,
  'routes.txt': 'route_id,route_short_name\n1,1\n2,2\nN,N\n',
  'calendar.txt': `service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date
work,1,1,1,1,1,0,0,20270101,20271231
sun,0,0,0,0,0,0,1,20270101,20271231
`,
  'calendar_dates.txt': 'service_id,date,exception_type\nwork,20270106,2\nwork,20270109,1\n',
  'trips.txt': 'route_id,service_id,trip_id\n1,work,a\n2,work,b\n2,work,c\nN,work,n\n1,sun,s\n',
  'stop_times.txt': `trip_id,arrival_time,departure_time,stop_id,stop_sequence,pickup_type
a,18:00:00,18:00:00,Mill,1,0
a,,,School,2,1
a,18:10:00,18:10:00,Market,3,0
b,18:14:00,18:14:00,Square,1,0
b,18:24:00,18:24:00,Harbour,2,0
c,18:34:00,18:34:00,Square,1,0
c,18:44:00,18:44:00,Harbour,2,0
n,24:30:00,24:30:00,Mill,1,0
n,24:50:00,24:50:00,Harbour,2,0
s,09:00:00,09:00:00,Mill,1,0
s,09:10:00,09:10:00,Market,2,0
`,
};
