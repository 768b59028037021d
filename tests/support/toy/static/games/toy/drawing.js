/** The toy race: a row of ten points for each team, and a notation of its own. */

import { addDrawing } from "../../board/drawings.js";
import { teamOf } from "../../board/seats.js";

const SEATS = ["ant", "fox", "bee"];

addDrawing("toy", {
  well: "left",
  height: { compact: 800, least: 800, most: 1200 },
  reserve: "0",
  key: (seat, place) => `${place}:${teamOf(seat)}`,
  makeRoom() {},

  read(_, text) {
    const [places, side] = text.split(" ");
    return {
      checkers: places.split("/").map((place, index) => ({ seat: SEATS[index], place, pinned: false })),
      circle: SEATS.map((_, index) => SEATS[(Number(side) + index) % 3]),
    };
  },

  write: (_, { checkers, circle }) => `${checkers.map((it) => it.place).join("/")} ${SEATS.indexOf(circle[0])}`,

  half: (side) =>
    Array.from({ length: 11 }, (_, at) => {
      return { name: String(at), side, title: `${side} ${at}`, label: String(at), column: at ? at - 1 : undefined };
    }),
});
