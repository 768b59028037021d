/** @import { View } from "../view.js" */

const CHAT_KEPT = 200;

/**
 * The view after an update, which holds only what changed.
 * @param {View} view
 * @param {Partial<View> & {turns_from?: number}} update
 * @returns {View}
 */
export function merged(view, { turns, turns_from, chat, ...rest }) {
  const known = new Set(view.chat.map((message) => message.id));
  return {
    ...view,
    ...rest,
    turns: turns ? [...view.turns.slice(0, turns_from), ...turns] : view.turns,
    chat: chat ? [...view.chat, ...chat.filter((message) => !known.has(message.id))].slice(-CHAT_KEPT) : view.chat,
  };
}
