// The lobby.

import { find } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { arrival } from "../lib/news.js";
import { api } from "../lib/site.js";
import { say } from "../lib/words.js";
import { report, toast } from "../table/ui/kit.js";
import { followListed } from "../tournaments/listing.js";
import { Calls } from "./calls.js";
import { Line } from "./line.js";
import { lists } from "./lists.js";
import { Pairing } from "./pairing.js";

const query = new URLSearchParams(location.search);
/** Whose invitation the player has accepted on the page before. */
let inviter = query.get("accept");
const showLists = lists();
const line = new Line({
  lobby(lobby) {
    pairing.show(lobby);
    calls.show(lobby);
    showLists(lobby);
    if (inviter) accept(lobby.invitations.find(({ player }) => player.id === inviter));
  },
  link(link) {
    find("#lobby").dataset.link = link;
    find("#offline").hidden = link === "online" || link === "blocked";
    find("#blocked-line").hidden = link !== "blocked";
  },
});

/** @param {import("../pages/types.js").Invitation} [invitation] */
function accept(invitation) {
  inviter = null;
  history.replaceState(null, "", location.pathname);
  if (invitation) pairing.seek(invitation, invitation.player);
  else toast(say("That invitation has been withdrawn."));
}

// Without an answer the page carries on as a stranger's, and the socket says that the server is out of reach.
await arrival.catch(() => {});
line.start();
followListed(find("#tournaments"));
const pairing = new Pairing(line), calls = new Calls(line, pairing);
find("#sign-up-offer").hidden = Boolean(viewer.get()?.account);

const partner = query.get("partner");
if (partner) report(api("GET", `/api/players/${encodeURIComponent(partner)}`).then((who) => pairing.setPartner(who)));
