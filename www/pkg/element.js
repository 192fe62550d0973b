// <tic-tac-toe>: a status line, a board, Undo and Restart. The rules are all in its `Game`.
import { ATTRIBUTES, readAttributes } from "./attributes.js";
import { Computer } from "./computer.js";
import { load } from "./downloads.js";
import { Grid, showMark } from "./grid.js";
import { Game } from "./tictactoe.js";

/** @import { Levels } from "./attributes.js" */
/** @import { TicTacToe as Declared } from "./element.js" */
/** @import { Player, SearchOptions } from "./tictactoe.js" */

/** The computer waits this long, so that a person sees their own mark first. */
const PAUSE_MS = 300;

const MARKUP = `
  <div part="frame" lang="en">
    <p part="status" role="status">Loading…</p>
    <div class="game" hidden>
      <div class="square"><table part="board" role="grid" aria-label="Board"></table></div>
      <p class="unseen" aria-live="polite"></p>
      <button part="undo">Undo</button>
      <button part="restart">Restart</button>
    </div>
  </div>`;

/** @implements {Declared} */
export class TicTacToe extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #root = this.attachShadow({ mode: "open" });
  #isLoaded = false;
  /** @type {Game | Error} The game, or why there is none. */
  #gameOrError = new Error("The game is still loading: wait for `ready`");
  /** @type {Levels} */
  #levels = new Map();
  /** One Undo may take back the computer's marks too, so the element counts the undos, and not its game. */
  #undos = { limit: Infinity, spent: 0 };
  /** @type {Event[]} */
  #events = [];
  #computer = new Computer();
  #pause = 0;
  #grid;

  constructor() {
    super();
    this.#root.innerHTML = MARKUP;
    this.#grid = new Grid(this.#find("table"), this.#find(".unseen"), (cell) => this.#click(cell));
    this.#find("[part=undo]").onclick = () => this.undo();
    this.#find("[part=restart]").onclick = () => this.restart();
    this.ready = load().then(
      (style) => {
        this.#root.adoptedStyleSheets = [style];
        this.#isLoaded = true;
        this.#start();
      },
      (error) => this.#fail(error),
    );
  }

  /** @param {number} cell */
  play(cell) {
    const player = this.#current.turn();
    this.#current.play(cell);
    this.#update(true);
    const events = [bubbling("move", { cell, player })];
    if (!this.#current.turn()) events.push(bubbling("end", { winner: this.#current.winner() }));
    this.#dispatch(events);
  }

  /** @returns {number | undefined} */
  undo() {
    if (!this.#canUndo()) return undefined;
    let cell = this.#current.undo();
    while (this.#isComputersTurn(this.#current)) cell = this.#current.undo();
    this.#undos.spent++;
    this.#update();
    return cell;
  }

  restart() {
    this.#current.restart();
    this.#undos.spent = 0;
    this.#update();
  }

  /** @param {SearchOptions} [options] @returns {Promise<number | undefined>} */
  async ai_move(options) {
    if (!this.#isLoaded) await this.ready;
    const cell = await this.#computer.choose(this.#current, options);
    if (cell !== undefined) this.play(cell);
    return cell;
  }

  /** @returns {Game} A copy, with the undos that are left. */
  get game() {
    const undos = this.#undos.limit - this.#undos.spent;
    return undos === Infinity ? this.#current.clone() : new Game({ ...this.#current.options(), undos });
  }

  /** @param {string} _name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(_name, before, now) {
    if (this.#isLoaded && now !== before) this.#start();
  }

  connectedCallback() {
    if (this.#gameOrError instanceof Game) this.#update();
  }

  disconnectedCallback() {
    clearTimeout(this.#pause);
    this.#computer.close();
  }

  /** @returns {Game} The game on show. Throws if there is none. */
  get #current() {
    if (this.#gameOrError instanceof Game) return this.#gameOrError;
    throw this.#gameOrError;
  }

  /** Starts the game that the attributes name. */
  #start() {
    try {
      const { options, levels } = readAttributes(this);
      this.#gameOrError = new Game({ ...options, undos: undefined });
      this.#undos = { limit: options.undos ?? Infinity, spent: 0 };
      this.#levels = levels;
      this.#grid.build(options);
      this.#update();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  #fail(error) {
    clearTimeout(this.#pause);
    this.#computer.close();
    this.#gameOrError = error;
    this.#showStatus(error.message);
  }

  /** @param {number} clicked It is ignored unless a person may play there now. */
  #click(clicked) {
    const cell = this.#current.aim(clicked);
    if (!this.#isComputersTurn(this.#current) && this.#current.legal_moves().includes(cell)) this.play(cell);
  }

  /** @param {Game} game @returns {boolean} */
  #isComputersTurn(game) {
    return this.#levels.has(game.turn());
  }

  /** @returns {boolean} Whether an undo is left, and a person has made a move. */
  #canUndo() {
    const earlier = this.#current.clone();
    while (earlier.undo() !== undefined) {
      if (!this.#isComputersTurn(earlier)) return this.#undos.spent < this.#undos.limit;
    }
    return false;
  }

  /** Draws the game, and lets the computer answer it and nothing older. */
  #update(isNewMove = false) {
    const game = this.#current;
    this.#showStatus(game.status(), game.turn() ?? game.winner());
    this.#grid.draw(game, isNewMove);
    this.#find("[part=undo]").ariaDisabled = String(!this.#canUndo());

    clearTimeout(this.#pause);
    if (this.#computer.isThinking || !game.turn()) this.#computer.close();
    if (this.#isComputersTurn(game) && this.isConnected) this.#answerAfter(PAUSE_MS);
  }

  /** A failed download is tried again, after ever longer waits. @param {number} ms */
  #answerAfter(ms) {
    this.#pause = window.setTimeout(() => {
      this.ai_move({ level: this.#levels.get(this.#current.turn()) }).catch((error) => {
        this.#showStatus(error.message);
        this.#answerAfter(4 * ms);
      });
    }, ms);
  }

  /** @param {string} text @param {Player} [player] */
  #showStatus(text, player) {
    this.#find("[part=status]").textContent = text;
    showMark(this.#find("[part=status]"), player);
    this.#find(".game").hidden = this.#gameOrError instanceof Error;
  }

  /** If a listener answers with a move, its events wait until all have heard of the first. @param {Event[]} events */
  #dispatch(events) {
    const isDispatching = this.#events.length > 0;
    this.#events.push(...events);
    if (isDispatching) return;
    for (const event of this.#events) this.dispatchEvent(event);
    this.#events = [];
  }

  /** @param {string} selector @returns {HTMLElement} */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}

/** @param {string} type @param {object} detail @returns {Event} */
function bubbling(type, detail) {
  return new CustomEvent(type, { detail, bubbles: true, composed: true });
}

// A page may load this script from two addresses.
if (!customElements.get("tic-tac-toe")) customElements.define("tic-tac-toe", TicTacToe);
