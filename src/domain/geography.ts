/** A place on the Earth, in degrees north and east. */
export interface Point {
  readonly latitude: number;
  readonly longitude: number;
}

export interface Circle extends Point {
  readonly withinKm: number;
}

type Span = readonly [least: number, most: number];

const EARTH_RADIUS_KM = 6371.0088;
const RADIANS = Math.PI / 180;
/** About a metre. It keeps a point on a circle's very edge from being rounded out of its box. */
const MARGIN_DEGREES = 1e-5;

/** The great-circle distance, by the haversine formula. */
export function distanceKm(from: Point, to: Point): number {
  const haversine = (degrees: number): number => Math.sin((degrees * RADIANS) / 2) ** 2;
  const narrowing = Math.cos(from.latitude * RADIANS) * Math.cos(to.latitude * RADIANS);
  const squaredHalfChord =
    haversine(to.latitude - from.latitude) + narrowing * haversine(to.longitude - from.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(squaredHalfChord)));
}

/** Bounds that hold the whole circle. One that crosses the 180th meridian has two longitude spans. */
export function boxAround(circle: Circle): { latitudes: Span; longitudes: Span[] } {
  const { latitude, longitude, withinKm } = circle;
  const radius = withinKm / EARTH_RADIUS_KM / RADIANS + MARGIN_DEGREES;
  const latitudes = [latitude - radius, latitude + radius] as const;
  const holdsAPole = Math.abs(latitude) + radius >= 90;
  if (holdsAPole) return { latitudes, longitudes: [[-180, 180]] };

  const reach = Math.asin(Math.sin(radius * RADIANS) / Math.cos(latitude * RADIANS)) / RADIANS;
  const longitudes = [-360, 0, 360]
    .map((turn): Span => [longitude + turn - reach, longitude + turn + reach])
    .filter(([west, east]) => west <= 180 && east >= -180);
  return { latitudes, longitudes };
}
