// Which map the game opens on.

/** A map under public/maps. To try another, add ?map=courtyard to the page's address. */
export const START_MAP = 'village';
