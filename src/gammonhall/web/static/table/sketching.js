// What partners see of each other on the board: suggestions, unsent steps, arrows and circles.

/** @import { Table } from "./main.js" */
import { humanPartner } from "./view.js";

const NOTHING = JSON.stringify({ marks: [], turn: null, draft: "" });

/** @param {Table} table */
export function mountSketching({ board, session, playback, hand }) {
  let sent = NOTHING, drawn = "";

  function share() {
    const { view } = session;
    if (!humanPartner(view) || view.status === "waiting" || hand.sending) return;
    const draft = hand.draft && !hand.draft.suggest ? hand.draft.play : "";
    const sketch = { marks: board.marks, turn: draft ? view.turn : null, draft };
    if (JSON.stringify(sketch) === sent) return;
    sent = JSON.stringify(sketch);
    session.whisper({ type: "sketch", ...sketch, turn: sketch.turn ?? undefined });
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
      sent = "";
    },
  };
}
