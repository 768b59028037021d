// The lobby.

import { arrival } from "../app/header.js";
import { find } from "../lib/dom.js";
import { api } from "../lib/site.js";
import { report } from "../table/ui/kit.js";
import { Calls } from "./calls.js";
import { Line } from "./line.js";
import { lists } from "./lists.js";
import { Pairing } from "./pairing.js";

const showLists = lists();
const line = new Line({
  lobby(lobby) {
    pairing.show(lobby);
    calls.show(lobby);
    showLists(lobby);
  },
  link(link) {
    find("#lobby").dataset.link = link;
    find("#offline").hidden = link === "online";
  },
});
// Without an answer the page carries on as a stranger's, and the socket says that the server is out of reach.
line.start(await arrival.catch(() => null));
const pairing = new Pairing(line), calls = new Calls(line, pairing);
find("#sign-up-offer").hidden = Boolean(line.viewer?.account);

const partner = new URLSearchParams(location.search).get("partner");
if (partner) report(api("GET", `/api/players/${encodeURIComponent(partner)}`).then((who) => pairing.setPartner(who)));
