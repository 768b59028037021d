// Everything that a button or a key can do, and when. Any element with data-action="NAME" is such a button, and is
// shown only while it is of use.

/** @import { Table } from "./main.js" */
import { describePosition } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { find } from "../lib/dom.js";
import { openInvitation, openPrivateLink } from "./ui/links.js";
import { report } from "./ui/kit.js";
import {
  hasBegun,
  hasOtherPeople,
  humanPartner,
  isRemoved,
  isSeated,
  myLastPlay,
  myTeams,
  positionAfter,
} from "./view.js";

/** @typedef {{run(): unknown, shown?(): unknown, enabled?(): unknown, pressed?(): boolean, once?: boolean}} Action */

/** @param {Table} table @returns {Record<string, Action>} */
export function actionsOf({ session, board, playback, hand, orders }) {
  const view = () => session.view;
  const begun = () => hasBegun(view());
  const playing = () => view().status === "playing" && isSeated(view()) && !isRemoved(view());
  const send = orders.give;
  const behind = () => playback.count < view().turns.length;
  const sinceMine = () => {
    const { turns, seats } = view();
    return Math.max(myLastPlay(view()), turns.length - 2 * Object.keys(seats).length + 1, 0);
  };

  return {
    undo: { shown: () => hand.draft, enabled: () => hand.draft?.play, run: () => board.undo() },
    clear: { shown: () => hand.draft?.suggest, enabled: () => hand.draft?.play, run: () => board.clear() },
    confirm: { shown: () => hand.draft?.complete && !hand.draft.suggest, run: () => hand.confirm() },
    go: { shown: () => hand.draft && hand.botWaits, run: () => hand.confirm() },
    adopt: { shown: () => hand.advice, enabled: () => hand.advice?.play !== hand.draft?.play, run: () => hand.adopt() },
    hint: {
      shown: () => view().hints && view().you.moving && hand.draft && !hand.draft.complete && !hand.advice,
      run: () => send("hint", { turn: view().turn }),
    },
    replay: {
      shown: () =>
        view().you.moving && hand.draft?.play === "" && !hand.advice && !view().foregone &&
        sinceMine() < view().turns.length,
      run: () => playback.replay(sinceMine()),
    },
    playout: {
      shown: () => playing() && view().foregone && playback.mode !== "browsing" && !hand.draft?.play,
      run: () => send("playout"),
    },
    present: { shown: () => playback.mode === "browsing", run: () => playback.browse(Infinity) },
    first: { enabled: () => playback.count > 0, run: () => playback.browse(0) },
    back: { enabled: () => playback.count > 0, run: () => playback.browse(playback.count - 1) },
    forward: { enabled: behind, run: () => playback.browse(playback.count + 1) },
    last: { enabled: behind, run: () => playback.browse(Infinity) },
    draw: {
      shown: () => hand.drawing || (playing() && humanPartner(view())),
      pressed: () => hand.drawing,
      run: () => hand.drawing = !hand.drawing,
    },
    flip: { shown: () => begun() && myTeams(view()).length !== 1, run: () => board.flip() },
    takeback: {
      shown: () => playing() && !view().rated && myLastPlay(view()) > 0 && !view().takeback,
      run: () => send("takeback"),
      once: true,
    },
    pause: {
      shown: () => playing() && view().time_control?.days && !view().pause,
      run: () => send("pause", { on: true }),
    },
    resign: { shown: () => playing() && !view().resignation, run: () => send("resign") },
    event: { shown: () => view().event, run: () => send("event") },
    names: { shown: () => view().you.seats.length > 1 && !view().result, run: () => send("names") },
    type: { shown: playing, run: () => find("#typed-play").focus() },
    board: { shown: begun, run: () => board.focus() },
    read: {
      shown: begun,
      run() {
        const { clocks, dice } = view(), live = playback.mode === "live";
        announce(describePosition(view().variant, hand.draft?.position ?? positionAfter(view(), playback.count)));
        if (live && dice) announce(find("#status").innerText);
        if (clocks) announce([...document.querySelectorAll(".clock")].map((clock) => clock.textContent).join(". "));
      },
    },
    invite: { shown: begun, run: () => report(openInvitation(session.id)) },
    device: {
      shown: () => isSeated(view()) && (!view().result || hasOtherPeople(view())),
      run: () => report(openPrivateLink(session.id)),
    },
    menu: { run: () => find("#menu", HTMLDialogElement).showModal() },
  };
}

/** @param {Action} action */
export function isOpen({ shown, enabled }) {
  return Boolean((!shown || shown()) && (!enabled || enabled()));
}
