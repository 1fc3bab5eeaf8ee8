export const STREET_MODES = ['foot', 'bike', 'wheelchair'] as const;
export type StreetMode = (typeof STREET_MODES)[number];

export const MODES = [...STREET_MODES, 'transit'] as const;
export type Mode = (typeof MODES)[number];

/** Milliseconds for a metre of good street: 4.8, 15 and 4 km/h. No street is quicker. */
export const PACE: Readonly<Record<StreetMode, number>> = { foot: 750, bike: 240, wheelchair: 900 };

/** How much longer than a straight line a way through a town tends to be. */
export const DETOUR = 1.3;
