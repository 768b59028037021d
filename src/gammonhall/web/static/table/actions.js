// Everything that a button or a key can do, and when. Any element with data-action="NAME" is such a button, and is
// shown only while it is of use.

/** @import { CubeChoice } from "./chooser.js" */
/** @import { Table } from "./main.js" */
import { describeCube, describePosition } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { find } from "../lib/dom.js";
import { cubeAfter, doublesOf, mayDouble } from "./doubling.js";
import { prefs } from "./prefs.js";
import {
  awaitsHint,
  canHandOver,
  canPlayOut,
  hasBegun,
  hasOtherPeople,
  humanPartner,
  isMine,
  isRemoved,
  isSeated,
  myLastPlay,
  myTeams,
  positionAfter,
} from "./view.js";

/** @typedef {{run(): unknown, shown?(): unknown, enabled?(): unknown, pressed?(): boolean | undefined, once?: boolean}} Action */

/** @param {Table} table @returns {Record<string, Action>} */
export function actionsOf({ session, board, playback, hand, chooser, tutor, orders }) {
  const view = () => session.view;
  const begun = () => hasBegun(view());
  const playing = () =>
    view().status === "playing" && isSeated(view()) && !isRemoved(view()) && !view().playout?.agreed;
  const send = orders.give;
  const behind = () => playback.count < view().turns.length;
  const sinceMine = () => {
    const { turns, seats } = view();
    return Math.max(myLastPlay(view()), turns.length - 2 * Object.keys(seats).length + 1, 0);
  };
  const mayTakeBack = () => {
    const { rated, event, seats, you } = view();
    return !rated && (!event || Object.values(seats).some(({ team, player }) => player && team !== you.team));
  };
  const deciding = () => chooser.choices.length > 0;
  /** @param {CubeChoice} choice @returns {Action} */
  const cube = (choice) => ({
    shown: () => chooser.choices.includes(choice),
    pressed: () => view().you.moving ? undefined : chooser.suggested === choice,
    run: () => chooser.choose(choice),
  });

  return {
    roll: cube("roll"),
    double: cube("double"),
    take: cube("take"),
    drop: cube("drop"),
    // No single key doubles or drops: this one leads to the buttons.
    cube: {
      shown: deciding,
      run: () => find('[data-action="double"]:not([hidden]), [data-action="take"]:not([hidden])').focus(),
    },
    hold: {
      shown: () =>
        playing() && prefs.rollAtOnce.get() && mayDouble(view()) && !deciding() && !tutor.holding &&
        playback.mode !== "browsing",
      pressed: () => chooser.held,
      run: () => chooser.held = !chooser.held,
    },
    rethink: { shown: () => tutor.blunder, run: () => tutor.release(false) },
    insist: { shown: () => tutor.blunder, run: () => tutor.release(true) },
    undo: { shown: () => hand.draft, enabled: () => hand.draft?.play, run: () => board.undo() },
    clear: { shown: () => hand.draft?.suggest, enabled: () => hand.draft?.play, run: () => board.clear() },
    confirm: { shown: () => hand.draft?.complete && !hand.draft.suggest, run: () => hand.confirm() },
    go: {
      shown: () => (hand.draft || deciding()) && hand.botWaits,
      run: () => deciding() ? chooser.letGo() : hand.confirm(),
    },
    adopt: { shown: () => hand.advice, enabled: () => hand.advice?.play !== hand.draft?.play, run: () => hand.adopt() },
    hint: {
      shown: () =>
        view().hints && view().you.moving && (deciding() || hand.draft?.complete === false) && !hand.advice &&
        !chooser.advice,
      enabled: () => !awaitsHint(session),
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
    shorten: { shown: () => canPlayOut(view()) && !view().foregone, run: () => send("playout") },
    autoplay: {
      shown: () => view().race && canHandOver(view()) && !view().autoplay.some((seat) => isMine(view(), seat)),
      run: () => send("autoplay", { on: true }),
    },
    match: { shown: () => begun() && view().series.match_to, run: () => send("match") },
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
      shown: () =>
        playing() && mayTakeBack() && !view().takeback && myLastPlay(view()) >= (doublesOf(view()).at(-1)?.turn ?? 1),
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
        const { clocks, to_move } = view(), live = playback.mode === "live";
        announce(
          describePosition(view().variant, hand.draft?.position ?? positionAfter(view(), playback.count), board.reader),
        );
        const lying = cubeAfter(view(), playback.count, playback.stage);
        if (lying) announce(describeCube(lying));
        if (live && to_move) announce(find("#status").innerText);
        if (clocks) announce([...document.querySelectorAll(".clock")].map((clock) => clock.textContent).join(". "));
      },
    },
    invite: { shown: begun, run: () => send("invite") },
    device: {
      shown: () => isSeated(view()) && (!view().result || hasOtherPeople(view())),
      run: () => send("device"),
    },
    menu: { run: () => find("#menu", HTMLDialogElement).showModal() },
  };
}

/** @param {Action} action */
export function isOpen({ shown, enabled }) {
  return Boolean((!shown || shown()) && (!enabled || enabled()));
}
