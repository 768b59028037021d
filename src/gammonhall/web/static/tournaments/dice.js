// A round's tables open without asking anybody, so a player's share in the dice is left with the tournament beforehand.

/** @import { Tournament } from "./view.js" */
import { me } from "../lib/identity.js";
import { withSeed } from "../lib/seed.js";
import { Setting } from "../lib/settings.js";
import { api } from "../lib/site.js";
import { standingOf } from "./view.js";

/** The tournament and the seed that this browser last contributed to. */
const given = new Setting("tournament-share", "");

/** @param {string} id @param {string | null} [partner] @returns {Promise<Tournament>} */
export function join(id, partner) {
  return withSeed(async (share) => {
    const tournament = await api("POST", `/api/tournaments/${id}/join`, { partner, ...share });
    given.set(`${id} ${share.seed_hash}`);
    return tournament;
  });
}

/** A share serves one game. This leaves another, if that one is used up and a round is to come. @param {Tournament} tournament */
export async function contribute(tournament) {
  const { id, status, round, planned_rounds } = tournament;
  if (status === "finished" || round >= planned_rounds) return;
  const player = await me();
  if (!player || standingOf(tournament, player.id)?.withdrawn !== false) return;
  if (given.get() !== `${id} ${player.next_seed_hash}`) await join(id);
}
