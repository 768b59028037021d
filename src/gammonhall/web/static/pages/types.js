// What the hall's API answers (docs/api-hall.md).

/** @typedef {{id: string, name: string, account: boolean, bot: boolean, deleted?: boolean}} Player */
/** @typedef {Player & {operator: boolean, banned: boolean, muted_until: number | null}} Viewer */
/** @typedef {Player & {games: string[]}} OnlineBot */
/** @typedef {{initial?: number, increment?: number, days?: number | null} | null} Clock */
/** @typedef {{match_to?: number | null, cube?: boolean, doubles?: boolean}} Stakes */
/** @typedef {Stakes & {variant: string, clock: Clock, rated: boolean}} Terms */
/** @typedef {Terms & {waiting: number}} Pool */
/** @typedef {Terms & {player: Player}} Invitation */
/** @typedef {{team: string, player: Player | null, bot: number | null, name?: string | null, reserved?: Player | null}} Seat */
/**
 * @template T
 * @typedef {{items: T[], next: string | null}} Page
 */
/**
 * @typedef {object} Outline
 * @property {string} id
 * @property {string} variant
 * @property {boolean} rated
 * @property {boolean} hints
 * @property {boolean} set_up
 * @property {Clock} time_control
 * @property {Record<string, Seat>} seats
 * @property {{winner: string | null, points: number, reason: string} | null} result
 * @property {{cause: string | null, seat?: string | null} | null} [ending]
 * @property {boolean} [with_cube]
 * @property {boolean} [doubles]
 * @property {{game: number, match_to: number | null, score: Record<string, number>, match_over: boolean}} [series]
 * @property {{id: string, winner: string | null, points: number}[]} [earlier_games]
 * @property {boolean} [match_goes_on]
 * @property {number} changed
 */
/**
 * @typedef {Pool & {partner: Player | null, partner_ready: boolean, needed: number, missing: number,
 *   bots_offered: boolean,
 *   bots_accepted: boolean, table: string | null}} Seek
 */
/**
 * @typedef {object} Lobby
 * @property {Page<Outline>} open
 * @property {Page<Outline>} playing
 * @property {Page<Player> & {count: number}} online
 * @property {Page<OnlineBot> & {count: number}} bots
 * @property {Pool[]} pools
 * @property {Seek | null} seek
 * @property {Invitation[]} invitations
 */
/**
 * @typedef {{variant: string, games: number, wins: number, rated_games: number, rating: number | null,
 *   provisional: boolean}} Standing
 */

export {};
