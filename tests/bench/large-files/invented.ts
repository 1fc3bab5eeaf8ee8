// Invented files, each as large as its limits allow. Names are not all Latin, as that doubles what
// a string takes in memory.
import { strToU8, zipSync } from 'fflate';

const latOf = (at: number) => (52 + (at % 1999) / 7001).toFixed(7);
const lonOf = (at: number) => (13 + Math.floor(at / 1999) / 5003 + (at % 7) / 9001).toFixed(7);
const nameOf = (at: number) => `Invented кафе ${at}`;
const range = (length: number) => Array.from({ length }, (_, at) => at);

interface Size {
  readonly bytes: number;
  readonly count?: number;
}

function repeated({ bytes, count = Infinity }: Size, head: string, item, tail = '', joint = '\n') {
  const parts = [Buffer.from(head)];
  for (let at = 0, size = head.length + tail.length; at < count; at++) {
    const part = Buffer.from((at > 0 ? joint : '') + item(at));
    if ((size += part.length) > bytes) break;
    parts.push(part);
  }
  return Buffer.concat([...parts, Buffer.from(tail)]);
}

/** As many places as a room holds, each with `values` values. */
export function listsOf(size: Size, values: number, valueLength: number) {
  const extras = (at: number) =>
    range(values - 1).map((column) => [
      `Column ${column}`,
      `ж${at * 31 + column} `.padEnd(valueLength, 'x').trim(),
    ]);
  /** An outline that brings each entry to its share of the bytes. */
  const outline = (at: number, taken: number) =>
    range(Math.max(1, Math.floor((size.bytes / size.count! - taken) / 24))).map((step) => [
      lonOf(at + step),
      latOf(at + step),
    ]);
  return {
    geoJson: () =>
      repeated(
        size,
        '{"type":"FeatureCollection","features":[',
        (at) => {
          const properties = JSON.stringify({
            name: nameOf(at),
            ...Object.fromEntries(extras(at)),
          });
          const ring = outline(at, properties.length + 110).map((point) => `[${point}]`);
          return `{"type":"Feature","properties":${properties},"geometry":{"type":"Polygon","coordinates":[[${ring}]]}}`;
        },
        ']}',
        ',',
      ),
    kml: () =>
      repeated(
        size,
        '<kml><Document>',
        (at) => {
          const data = extras(at)
            .map(([key, text]) => `<Data name="${key}"><value>${text}</value></Data>`)
            .join('');
          return `<Placemark><name>${nameOf(at)}</name><ExtendedData>${data}</ExtendedData><LineString><coordinates>${outline(at, data.length + 110).join(' ')}</coordinates></LineString></Placemark>`;
        },
        '</Document></kml>',
      ),
    csv: () =>
      repeated(size, `name,lat,lon,${extras(0).map(([key]) => key)}\n`, (at) =>
        [nameOf(at), latOf(at), lonOf(at), ...extras(at).map(([, text]) => text)].join(),
      ),
  };
}

/** 100,000 waypoints, and then one track. */
export const gpx = (bytes: number) =>
  repeated(
    { bytes },
    '<gpx>',
    (at) => {
      const where = `lat="${latOf(at)}" lon="${lonOf(at)}"`;
      if (at === 100_000) return '<trk><trkseg>';
      return at < 100_000
        ? `<wpt ${where}><name>${nameOf(at)}</name><desc>${nameOf(at).repeat(5)}</desc></wpt>`
        : `<trkpt ${where}><ele>34.5</ele></trkpt>`;
    },
    '</trkseg></trk></gpx>',
  );

const STREET_POINTS = 6;
const nodesOf = (street: number) =>
  range(STREET_POINTS).map((step) => street * (STREET_POINTS - 1) + step);
/** One in 20 is a cafe, and every four streets in a row have one name. */
const tagsOf = (at: number) =>
  at % 20 === 0
    ? { amenity: 'cafe', name: nameOf(at), wheelchair: 'yes', opening_hours: 'Mo-Fr 08:00-18:00' }
    : { highway: 'residential', name: `улица ${at >> 2}`, surface: 'asphalt', lit: 'yes' };

/** Nothing but streets and places, with no spaces: all of it must be kept. */
export const overpass = (size: Size) =>
  repeated(
    size,
    '{"elements":[',
    (at) =>
      JSON.stringify({
        type: 'way',
        id: at + 1,
        nodes: nodesOf(at).map((node) => 5e9 + node),
        geometry: nodesOf(at).map((node) => ({ lat: +latOf(node), lon: +lonOf(node) })),
        tags: tagsOf(at),
      }),
    ']}',
    ',',
  );

export const osmXml = (size: Size) =>
  repeated(
    size,
    '<osm>',
    (at) =>
      [
        ...nodesOf(at)
          .slice(1)
          .map((node) => `<node id="${5e9 + node}" lat="${latOf(node)}" lon="${lonOf(node)}"/>`),
        `<way id="${at + 1}">`,
        ...nodesOf(at).map((node) => `<nd ref="${5e9 + node}"/>`),
        ...Object.entries(tagsOf(at)).map(([key, value]) => `<tag k="${key}" v="${value}"/>`),
        '</way>',
      ].join(''),
    '</osm>',
  );

/** Short events, with nothing that could be passed over. */
export const calendar = (size: Size) =>
  repeated(
    size,
    'BEGIN:VCALENDAR\r\n',
    (at) => {
      const start = new Date(Date.UTC(2020, 0, 1, at)).toISOString().replace(/[-:]|\.000/g, '');
      return `BEGIN:VEVENT\r\nUID:${at}@invented.example\r\nSUMMARY:${nameOf(at)}\r\nDTSTART:${start}\r\nDURATION:PT30M\r\nSEQUENCE:0\r\nSTATUS:CONFIRMED\r\nTRANSP:OPAQUE\r\nDESCRIPTION:${'x'.repeat(Math.max(0, size.bytes / size.count! - 200))}\r\nEND:VEVENT`;
    },
    '\r\nEND:VCALENDAR\r\n',
    '\r\n',
  );

/** A sheet of short cells, `values` to a place besides its position, of up to `bytes` unzipped. */
export function workbook(bytes: number, values: number) {
  const text = (words: string) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
  const number = (value) => `<c><v>${value}</v></c>`;
  const headers = ['name', 'lat', 'lon', ...range(values - 1).map((column) => `Column ${column}`)];
  const sheet = repeated(
    { bytes: bytes - 2000, count: 100_000 },
    `<worksheet><sheetData><row r="1">${headers.map(text).join('')}</row>`,
    (at) => {
      const cells = [
        text(nameOf(at)),
        ...[latOf(at), lonOf(at), ...range(values - 1).map((column) => at + column)].map(number),
      ];
      const placed = cells.map((cell, column) =>
        cell.replace('<c', `<c r="${'ABCDEFGHIJKL'[column]}${at + 2}"`),
      );
      return `<row r="${at + 2}">${placed.join('')}</row>`;
    },
    '</sheetData></worksheet>',
  );
  const relation = (type: string, target: string) =>
    strToU8(
      `<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`,
    );
  return zipSync(
    {
      '[Content_Types].xml': strToU8('<Types></Types>'),
      '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
      'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
      'xl/workbook.xml': strToU8(
        '<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>',
      ),
      'xl/worksheets/sheet1.xml': sheet,
    },
    { level: 1 },
  );
}

/** `calls` calls near 52° N 13° E, in a zip that shapes.txt brings to `bytes`. */
export function feed(bytes: number, calls: number) {
  const table = (head: string, count: number, row) =>
    repeated({ bytes: Infinity, count }, `${head}\n`, row);
  const clock = (minutes: number) =>
    `${Math.floor(minutes / 60)}:${`${minutes % 60}`.padStart(2, '0')}:00`;
  const files = {
    'agency.txt': strToU8('agency_name,agency_timezone\nInvented,Europe/Berlin'),
    'calendar_dates.txt': strToU8('service_id,date,exception_type\ns,20270301,1'),
    'routes.txt': table('route_id,route_short_name,route_type', 200, (at) => `${at},${at},3`),
    'stops.txt': table('stop_id,stop_name,stop_lat,stop_lon', 5000, (at) =>
      [at, nameOf(at), latOf(at), lonOf(at)].join(),
    ),
    'trips.txt': table(
      'route_id,service_id,trip_id',
      calls / 25,
      (at) => `${at % 200},s,invented-trip-${at}`,
    ),
    'stop_times.txt': table(
      'trip_id,arrival_time,departure_time,stop_id,stop_sequence',
      calls,
      (at) => {
        const [trip, step] = [Math.floor(at / 25), at % 25];
        const time = clock(300 + Math.floor(trip / 200) + 2 * step);
        return `invented-trip-${trip},${time},${time},${(trip % 200) * 25 + step},${step}`;
      },
    ),
  };
  const rest = bytes - zipSync(files, { level: 1 }).length - 1000;
  return zipSync({ ...files, 'shapes.txt': [new Uint8Array(rest), { level: 0 }] }, { level: 1 });
}
