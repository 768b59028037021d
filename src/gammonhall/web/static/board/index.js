/**
 * The boards of all games, behind one interface. Pages import from this file only.
 *
 *     const board = new Board(element, { variant, position, team });
 *     await board.roll([6, 4], seat);
 *     board.offer(graph);
 *     board.on("complete", ({ play }) => send(play));
 *
 * The board takes the largest size that fits `element`, and centres itself in it. Give the element a height (a grid
 * cell, flex: 1); without one it is 4:3. Positions and plays are the API's text. A board follows the `speed` and
 * `mirrored` settings of lib/settings.js by itself, and its own, whose fields `boardSettings()` gives as a list of elements.
 *
 * ## new Board(element, {variant, position, team?, cube?, diagram?})
 * `team` is the one seen from (the game's first by default). A `diagram` is a
 * picture: it takes no input or focus, and is never mirrored.
 *
 * ## Showing
 * - `position`: the text last set or animated to, without unsent steps.
 * - `setPosition(text, {glide}?)`: shows it at once, or gliding. Ends any animation and withdraws the offer.
 * - `animate(play, after)`: a promise. Glides the play's steps from `position`, dimming the dice, and settles on the
 *   position `after`. Withdraws the offer; steps that were already made on this board are not shown again.
 * - `setDice(dice | null, seat?, {spent}?)`: shows a roll such as [6, 4] in the roller's colour, dimmed if `spent`.
 * - `roll(dice, seat?)`: a promise. The same after a short tumble.
 * - `rollOpening(dice)`: a promise. One die for each team; they stay until the next dice.
 * - `setCube(cube | null)`: `{value, owner?, offeredTo?, crawford?, choices?}`, which cube.js explains. With `choices` it
 *   is a button, which asks the player and raises "cube". The dice are hidden while it is on offer.
 * - `pause(milliseconds)`: a promise. A wait that scales with the speed setting (but lasts even when motion is off,
 *   so that a roll is seen) and is nothing in a hidden tab.
 * - `skip()`: ends every animation and pause now. Their promises always resolve.
 * - `team`, `setTeam(team)`, `flip()`.
 * - `reader`: the team whose numbers the points show. It is `team`, or the mover's during an offer and under "best" or
 *   "mistake" arrows. Places in plays and positions are in their own seat's numbers; `keyOf` gives the board's name.
 * - `setArrows(layer, play | null, seat?)`: layers are "last" (white), "suggestion" (green, dashed), "draft" (the
 *   partner's unsent steps), "best" (blue) and "mistake" (red). `seat` is whose checkers move; by default read off the position.
 *   The "last" play leads to the position shown, and the others lead from it.
 * - `setEarlier(plays)`: faint arrows for the `{play, seat}` that came before the "last".
 * - `light(place | null, side?)`: lights up a point by the board's name for it; in both rows unless a `side` is given.
 * - `exhibit({position, checkers, rolls, roller} | null)`: shows another position for a moment, with the places of some
 *   `[seat, place]` lit and some rolls laid out. Null, or any new position, puts back what was there, unsent steps too.
 * - `tell(text)`: shows and announces a message, as the board does its refusals.
 * - `toSVG()`: the board as a standalone file's text. `focus()`. `destroy()`.
 *
 * ## Moving
 * - `offer(graph, {suggest}?)`: lets the player build a play from a step graph, whose first position is shown. With
 *   `suggest` the steps grow green dashed arrows. Set the dice yourself. `withdraw()` ends it and takes steps back.
 *   A click picks a checker up and another puts it down. A double tap plays the first die, and a tap on the dice swaps
 *   them. A tap on an empty place or the tray brings two checkers there, or the only one that can come.
 * - `draft`: `{play, complete, position, suggest}` or null without an offer; `play` is "" before the first step.
 * - `undo()` takes back the last click or drop, and `clear()` all of them.
 * - `setSteps(play)`: replaces the steps with those of a whole or partial play in standard form; false, and nothing
 *   changes, if the graph lacks them.
 * - `lock(on)`: keeps the steps on show but takes no input, as while a play is being sent. A new offer unlocks.
 * - `setEditing(on)`: clicks only raise "place", and drags "carry".
 *
 * ## Drawing
 * Right-drag draws an arrow and right-click a circle; the same again removes it, and a plain click on an idle point
 * removes all. A mark is `[from, to]`, in strings of at most 12 characters that only boards read.
 * - `marks`, `setMarks(marks)`, `setPartnerMarks(marks)`.
 * - `setDrawing(on)`: taps, drags and the keyboard draw in place of moving.
 *
 * ## on(event, listener), which returns a function that stops listening
 * - "change": the draft, with `cause` "step", "undo", "clear" or "set".
 * - "complete": the same, after a change that leaves no step to make.
 * - "confirm": the draft, when the player taps the dice with no step left to make.
 * - "step": `{seat, from, to, effect}` for each click, drop or animated step; `effect` is "pin", "hit", "off" or
 *   null. For sounds.
 * - "cube": `{choice}`, one of the cube's `choices`.
 * - "refuse": `{reason}`. The board has already shown and announced it, as it announces the player's own steps.
 * - "marks": the player's marks, after they changed them.
 * - "place": `{place, side, secondary}` while editing. `side` is the team whose tray or row it is, or null;
 *   `secondary` is a right-click, or Shift or Delete on the keyboard.
 * - "carry": `{from, to}`, each `{place, side}`, when a checker is dropped while editing.
 * - "idle": `{place, side}` for a click or a drag while nothing is on offer, unless it only wiped marks.
 *
 * ## For tests
 * `.board` has data-position (as shown), data-team, data-input ("play", "suggest", "edit", "draw" or "none") and
 * data-busy while animating. `.place` has data-place (as labelled), data-side and data-state ("movable", "selected", "target").
 * `.checker` has data-seat, data-at and data-pinned; `.die` data-value, data-seat and data-used; `.arrow` data-layer,
 * data-from and data-to; `.cube` data-value (as shown), data-owner, data-offered-to and data-crawford. A refusal is in
 * `.board-message`, and the ways to a point and the cube's choices are buttons in `.board-ways`.
 *
 * ## Helpers
 * - `gameOf(variant)`: the server's description of a game; `allGames()`. An unknown game is an error.
 * - `pips(variant, position)`: by seat. `circle(variant, position)`: the seats in turn order, from the roller.
 * - `teams(variant)`: seats by team. `teamOf(seat)`. `seatName(seat)`, also of a team.
 * - `checkerBadge(seat)`, `diceBadge(dice, seat)`: small pictures, as tall as a line of text.
 * - `describePosition(variant, position, reader?)` and `describePlay(variant, before, play, after, seat?, reader?)`: for
 *   screen readers. `shownPlay(play)`: notation for the eye. `starred(variant, before, play, after)`: with its hits.
 * - `describeCube(cube)`: a sentence. `choiceWords(cube, choice)`: such as "Double to 4".
 * - `forcedPlay(graph)`: the play, if every way through the graph ends alike; otherwise null.
 * - `readPosition(variant, text)`: `{checkers: {seat, place, pinned}[], circle}`. `writePosition` is its reverse.
 *
 * @module
 */

/** @typedef {import("./cube.js").CubeState} CubeState */
/** @typedef {import("./draft.js").Graph} Graph */
/** @typedef {import("./draft.js").DraftState} DraftState */
/** @typedef {import("./marks.js").Mark} Mark */

export { Board } from "./board.js";
export { choiceWords, describeCube } from "./cube.js";
export { forcedPlay } from "./draft.js";
export { checkerBadge, diceBadge } from "./figures.js";
export { allGames, gameOf } from "./games.js";
export { circle, keyOf, pips, readPosition, writePosition } from "./position.js";
export { seatName, teamOf, teams } from "./seats.js";
export { boardSettings } from "./settings.js";
export { describePlay, describePosition, shownPlay, starred } from "./words.js";
