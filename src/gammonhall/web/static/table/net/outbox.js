// Commands that the server has not yet answered. They leave one at a time and in order, each under an id of its own,
// so sending one again after a reload, a lost connection or a database outage can never do it twice.

const RETRY_DELAY = 1000;
const UNAVAILABLE = 503, TOO_FAST = 429;

/** @typedef {{type: string, command_id: string} & Record<string, any>} Command */
/** @typedef {{status: number, detail: string}} Refusal */
/** @typedef {{read(): Command[] | null, write(commands: Command[]): void}} Shelf */

function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}

export class Outbox {
  /** @type {Map<string, (refusal: Refusal | null) => void>} */
  #waiting = new Map();
  #open = false;
  #inFlight = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {Shelf} shelf
   * @param {(command: Command) => void} transmit
   * @param {(refusal: Refusal | null) => void} orphaned Takes the answers to commands from before a reload.
   */
  constructor(shelf, transmit, orphaned) {
    this.shelf = shelf;
    this.transmit = transmit;
    this.orphaned = orphaned;
    this.commands = shelf.read() ?? [];
  }

  /**
   * @param {string} type
   * @param {Record<string, any>} body
   * @returns {Promise<Refusal | null>} null once the command is stored
   */
  add(type, body) {
    const command = { ...body, type, command_id: newId() };
    // Each suggestion replaces the last, so only the newest of those that wait is worth sending.
    const last = this.commands.at(-1);
    if (type === "suggest" && last?.type === type && this.commands.length > 1) this.#remove(last, null);
    this.commands.push(command);
    this.shelf.write(this.commands);
    return new Promise((resolve) => {
      this.#waiting.set(command.command_id, resolve);
      this.#flush();
    });
  }

  /** A new socket is ready: whatever went into the old one may be lost. */
  open() {
    this.#open = true;
    this.#resend();
  }

  close() {
    this.#open = false;
  }

  /**
   * @param {string} id
   * @param {Refusal | null} refusal
   */
  answered(id, refusal) {
    const command = this.commands[0];
    if (command?.command_id !== id) return;
    if (refusal?.status === UNAVAILABLE || (refusal?.status === TOO_FAST && command.type === "play")) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#resend(), RETRY_DELAY);
      return;
    }
    this.#remove(command, refusal);
    this.#resend();
  }

  /**
   * @param {Command} command
   * @param {Refusal | null} refusal
   */
  #remove(command, refusal) {
    this.commands = this.commands.filter((other) => other !== command);
    this.shelf.write(this.commands);
    const resolve = this.#waiting.get(command.command_id) ?? this.orphaned;
    this.#waiting.delete(command.command_id);
    resolve(refusal);
  }

  #resend() {
    clearTimeout(this.#retry);
    this.#inFlight = false;
    this.#flush();
  }

  #flush() {
    if (!this.#open || this.#inFlight || !this.commands.length) return;
    this.#inFlight = true;
    this.transmit(this.commands[0]);
  }
}
