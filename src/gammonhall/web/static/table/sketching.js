// What partners see of each other on the board: suggestions, unsent steps, arrows and circles.

/** @import { Table } from "./main.js" */
import { humanPartner } from "./view.js";

/** @param {Table} table */
export function mountSketching({ board, session, playback, hand }) {
  /** @typedef {{marks: unknown[], turn?: number, draft: string}} Sketch */
  /** @type {Sketch | null} */
  let sent = { marks: [], draft: "" };
  let drawn = "";

  function share() {
    const { view } = session;
    if (!humanPartner(view) || view.status === "waiting" || hand.sending) return;
    const draft = hand.draft && !hand.draft.suggest ? hand.draft.play : "";
    const sketch = { marks: structuredClone(board.marks), turn: draft ? view.turn : undefined, draft };
    // Steps are shown only in their own turn, so a play needs no message to wipe them.
    const look = (/** @type {Sketch} */ it) => JSON.stringify([it.marks, it.turn === view.turn ? it.draft : ""]);
    if (sent && look(sketch) === look(sent)) return;
    sent = sketch;
    session.whisper({ type: "sketch", ...sketch });
  }

  function draw() {
    const { view } = session, live = playback.mode === "live" && view.dice !== null, mover = view.to_move ?? undefined;
    const shown = {
      suggestion: live && view.suggestion?.turn === view.turn && !hand.draft?.suggest ? view.suggestion.play : null,
      draft: live && view.sketches.find(({ turn }) => turn === view.turn)?.draft || null,
      marks: view.sketches.flatMap(({ marks }) => marks),
    };
    if (JSON.stringify(shown) === drawn) return;
    drawn = JSON.stringify(shown);
    board.setArrows("suggestion", shown.suggestion, mover);
    board.setArrows("draft", shown.draft, mover);
    board.setPartnerMarks(shown.marks);
  }

  return {
    render() {
      share();
      draw();
    },
    /** The server keeps a sketch no longer than its socket. */
    resend() {
      sent = null;
    },
  };
}
