/** The notation that drawings share: each seat's stacks, such as `5x3,7p` or `-`, then initials from the roller's. */

import { groupBy } from "./groups.js";

/** @typedef {import("./drawings.js").Checker} Checker */
/** @typedef {import("./games.js").Game} Game */

/** @param {string} seat */
export const initial = (seat) => seat[0].toUpperCase();

/** Checkers that are not written have been borne off. @param {Game} game @param {string} text */
export function readStacks({ teams, board }, text) {
  const [rows, initials] = text.split(" ");
  const seats = Object.values(teams).flat();
  const checkers = seats.flatMap((seat, index) => {
    const own = rows.split("/")[index].split(",").flatMap((stack) => {
      const [, place, count = 1, pinned] = stack.match(/^(bar|\d+)(?:x(\d+))?(p)?$/) ?? [];
      return place ? Array.from({ length: Number(count) }, () => ({ seat, place, pinned: Boolean(pinned) })) : [];
    });
    while (own.length < board.checkers) own.push({ seat, place: "off", pinned: false });
    return own;
  });
  const named = [...initials].flatMap((letter) => seats.filter((seat) => initial(seat) === letter));
  return { checkers, circle: [...new Set([...named, ...seats])] };
}

/** A stack as `5`, `5x3` or `5p`. @param {Checker[]} stack */
export function counted({ 0: { place, pinned }, length }) {
  return pinned ? `${place}p` : length > 1 ? `${place}x${length}` : place;
}

/** Points ascend, and the bar stands next to where the seat's course begins. @param {Game} game @param {Checker[]} checkers @param {(stack: Checker[]) => string} written */
export function writeStacks({ teams, courses }, checkers, written) {
  const [course] = Object.values(courses), bar = course[2] > course[1] ? 99 : -1;
  /** @param {Checker} it */
  const rank = ({ place }) => place === "bar" ? bar : Number(place);
  return Object.values(teams).flat().map((seat) => {
    const own = checkers.filter((it) => it.seat === seat && it.place !== "off");
    own.sort((a, b) => rank(a) - rank(b));
    return [...groupBy(own, (it) => it.place).values()].map(written).join(",") || "-";
  }).join("/");
}
