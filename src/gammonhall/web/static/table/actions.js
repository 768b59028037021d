// Everything that a button or a key can do, and when. Any element with data-action="NAME" is such a button, and is
// shown only while it is of use.

/** @import { Table } from "./main.js" */
import { describePosition } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { openInvitation, openPrivateLink } from "./ui/links.js";
import { report } from "./ui/kit.js";
import { hasOtherPeople, humanPartner, isMine, isSeated, myLastPlay, myTeams, positionAfter } from "./view.js";

/** @typedef {{run(): unknown, shown?(): unknown, enabled?(): unknown, pressed?(): boolean}} Action */

/** @param {Table} table @returns {Record<string, Action>} */
export function actionsOf({ session, board, playback, hand }) {
  const view = () => session.view;
  const begun = () => view().status !== "waiting" && view().start !== null;
  const playing = () => view().status === "playing" && isSeated(view());
  const send = (/** @type {string} */ type, body = {}) => report(session.send(type, body));
  const open = (/** @type {string} */ selector) => find(selector, HTMLDialogElement).showModal();
  const behind = () => playback.count < view().turns.length;
  const sinceMine = () => {
    const { turns, seats } = view();
    return Math.max(myLastPlay(view()), turns.length - 2 * Object.keys(seats).length + 1, 0);
  };
  let drawing = false;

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
      shown: () => drawing || (playing() && humanPartner(view())),
      pressed: () => drawing,
      run: () => board.setDrawing(drawing = !drawing),
    },
    flip: { shown: () => begun() && myTeams(view()).length !== 1, run: () => board.flip() },
    takeback: {
      shown: () => playing() && !view().rated && myLastPlay(view()) > 0 && !view().takeback,
      run: () => send("takeback"),
    },
    pause: {
      shown: () => playing() && view().time_control?.days && !view().pause,
      run: () => send("pause", { on: true }),
    },
    resign: {
      shown: () => playing() && !view().resignation,
      run() {
        const partner = humanPartner(view());
        find("#resign-terms").textContent = partner
          ? say("{name} will be asked to agree, unless they are away. The other team sees nothing until then.", {
            name: partner.name,
          })
          : say("The game ends at once, as a loss.");
        open("#resign");
      },
    },
    surrender: {
      run: () => send("resign", { seat: isMine(view(), view().to_move) ? view().to_move : view().you.seats[0] }),
    },
    type: { shown: playing, run: () => find("#typed-play").focus() },
    board: { shown: begun, run: () => board.focus() },
    read: {
      shown: begun,
      run() {
        const { clocks, dice } = view(), live = playback.mode === "live";
        announce(describePosition(hand.draft?.position ?? positionAfter(view(), playback.count)));
        if (live && dice) announce(find("#status").innerText);
        if (clocks) announce([...document.querySelectorAll(".clock")].map((clock) => clock.textContent).join(". "));
      },
    },
    invite: { shown: begun, run: () => report(openInvitation(session.id)) },
    device: {
      shown: () => isSeated(view()) && (!view().result || hasOtherPeople(view())),
      run: () => report(openPrivateLink(session.id)),
    },
    menu: { run: () => open("#menu") },
  };
}

/** @param {Action} action */
export function isOpen({ shown, enabled }) {
  return Boolean((!shown || shown()) && (!enabled || enabled()));
}
