// The table's page. The session holds the server's view, the playback decides what the board shows, the hand holds
// the player's steps, and every other part renders itself from those three whenever any of them changes.

/** @import { View } from "./view.js" */
import { Board } from "../board/index.js";
import { announce } from "../lib/announce.js";
import { assign, find } from "../lib/dom.js";
import { signedOut, viewer } from "../lib/identity.js";
import { actionsOf } from "./actions.js";
import { mountAlerts, sound, tellDouble, tellTurn } from "./alerts.js";
import { Chooser } from "./chooser.js";
import { mountControls } from "./controls.js";
import { cubeAfter, UNSEEN } from "./doubling.js";
import { Hand } from "./hand.js";
import { Ratings } from "./net/ratings.js";
import { Session } from "./net/session.js";
import { Shelf } from "./net/shelf.js";
import { mountOrders } from "./orders.js";
import { Playback } from "./playback.js";
import { prefs } from "./prefs.js";
import { mountSketching } from "./sketching.js";
import { Tutor } from "./tutor.js";
import { unlockOnTouch } from "../lib/sounds.js";
import { mountBar } from "./ui/bar.js";
import { mountCards } from "./ui/cards.js";
import { mountChat } from "./ui/chat.js";
import { mountClocks } from "./ui/clocks.js";
import { report, toast } from "./ui/kit.js";
import { mountMoves } from "./ui/moves.js";
import { mountPanel } from "./ui/panel.js";
import { mountResult } from "./ui/result.js";
import { mountRoom } from "./ui/room.js";
import { mountSettings } from "./ui/settings.js";
import { mountTeams } from "./ui/teams.js";
import { hasBegun, myTeams } from "./view.js";
import { openingWords, troubleWords } from "./words/status.js";

/**
 * @typedef {{session: Session, board: Board, playback: Playback, hand: Hand, chooser: Chooser, tutor: Tutor,
 *   ratings: Ratings, panel: ReturnType<typeof mountPanel>, orders: ReturnType<typeof mountOrders>,
 *   refresh(): void}} Table
 */

const root = find("#table");
const id = root.dataset.id ?? "";
/** @type {ReturnType<typeof layTable> | null} */
let page = null;
let due = false;

const session = new Session(id, {
  view(view, before, afresh) {
    page ??= layTable(view);
    page.update(view, before, afresh);
    refresh();
  },
  change: refresh,
  refused: toast,
});

function refresh() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    if (page) page.render();
    else find("#hint").textContent = troubleWords(session);
  });
}

/** @param {View} first */
function layTable(first) {
  const { variant, position, you } = first;
  const board = new Board(find("#board"), { variant, position, team: you.team, cube: cubeAfter(first, 0, UNSEEN) });
  const playback = new Playback(board, () => session.view, new Shelf(id, "seen"), {
    change: refresh,
    roll: () => sound("roll"),
    double: (double, stage) => tellDouble(session.view, double, stage),
    opening(dice) {
      sound("roll");
      announce(Object.values(openingWords(session.view, dice)).join(". "));
    },
    turn(turn, before) {
      tellTurn(session.view, turn, before);
      // Marks are a plan for the team's next play, and have served once it is made.
      if (session.view.seats[turn.mover].team === session.view.you.team && turn.play !== "pass") board.setMarks([]);
    },
  });
  const tutor = new Tutor(session, { change: refresh, trouble: toast });
  const hand = new Hand(board, session, playback, tutor), chooser = new Chooser(session, playback, tutor, report);
  const ratings = new Ratings(refresh);
  const panel = mountPanel(refresh), orders = mountOrders(session);
  const table = { session, board, playback, hand, chooser, tutor, ratings, panel, orders, refresh };
  const sketching = mountSketching(table), alerts = mountAlerts(table), chat = mountChat(table);
  const room = hasBegun(first) ? null : mountRoom(table);
  /** @type {ReturnType<typeof mountResult> | undefined} */
  let result;
  const reopen = { shown: () => result?.action.shown(), run: () => result?.action.run() };
  const parts = [
    sketching.render,
    orders.render,
    () => room?.(),
    mountTeams(table),
    mountClocks(table),
    mountSettings(table),
    mountCards(table),
    mountMoves(table),
    chat.render,
    () => result?.render(),
    mountControls(table, { ...actionsOf(table), chat: chat.action, result: reopen }),
    mountBar(table),
    alerts.render,
  ];
  board.on("change", refresh);
  board.on("marks", refresh);
  board.on("cube", ({ choice }) => chooser.choose(choice));
  board.on("step", ({ effect }) => sound(effect === "pin" || effect === "hit" ? "pin" : "step"));
  // Offers and the wait for a match's next game count down.
  setInterval(refresh, 500);
  let facing = you.team;

  /** S2, also for two people at one device. @param {View} view */
  function faceThePlayer(view) {
    const shared = myTeams(view).length > 1;
    if (shared && (!prefs.turning.get() || !view.you.moving || playback.mode !== "live")) return;
    const team = shared && view.to_move ? view.seats[view.to_move].team : view.you.team;
    if (team && team !== facing) board.setTeam(facing = team);
  }

  /** @param {View} view */
  function layCube(view) {
    const cube = cubeAfter(view, playback.count, playback.stage);
    const choices = view.you.moving ? chooser.choices.flatMap((choice) => choice === "roll" ? [] : choice) : [];
    board.setCube(cube && { ...cube, choices });
  }

  return {
    /** @param {View} view @param {View | null} before @param {boolean} afresh */
    update(view, before, afresh) {
      root.dataset.status = hasBegun(view) ? view.status : "waiting";
      if (afresh) sketching.resend();
      tutor.update();
      chooser.update();
      ratings.follow(view);
      playback.update(before);
      if (view.result && hasBegun(view)) result ??= mountResult(table);
      if (before && !before.next && view.next) orders.give("next");
      for (const part of [alerts, chat, result]) part?.update(before);
    },
    render() {
      const { view } = session;
      faceThePlayer(view);
      hand.sync();
      layCube(view);
      for (const render of parts) render();
      assign(root, { "data-turn": view.turn, "data-mode": playback.mode, "data-link": session.link });
    },
  };
}

viewer.watch((player) => session.follow(player?.id ?? null));
for (const setting of [viewer, signedOut]) setting.watch(refresh);
unlockOnTouch();
session.start();
