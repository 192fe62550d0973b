// <tic-tac-toe>: a status line, a board, Undo and Restart. The rules are all in its `Game`.
import { Computer } from "./computer.js";
import { load } from "./downloads.js";
import { Grid, showMark } from "./grid.js";
import { Game } from "./tictactoe.js";

/** @import { TicTacToe as Declared } from "./element.js" */
/** @import { Player, SearchOptions } from "./tictactoe.js" */

const OPTIONS = ["rules", "board", "players", "first", "undos", "moves"];
const SEATS = ["a", "b", "c", "d"];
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
  static observedAttributes = [...OPTIONS, ...SEATS];

  /** @type {Game | Error} The game, or why there is none. */
  #state = new Error("The game is still loading: wait for `ready`");
  #isLoaded = false;
  /** @type {Map<string | undefined, SearchOptions["level"]>} The computer's level, by the letter of its player. */
  #levels = new Map();
  /** One Undo may take back the computer's marks too, so the element counts the undos, and not its game. */
  #undos = { limit: Infinity, spent: 0 };
  #computer = new Computer();
  #pause = 0;

  #root = Object.assign(this.attachShadow({ mode: "open" }), { innerHTML: MARKUP });
  #grid = new Grid(this.#find("table"), this.#find(".unseen"), (cell) => this.#choose(cell));

  constructor() {
    super();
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

  /** @returns {Game} A copy, with the undos that are left. */
  get game() {
    const undos = this.#undos.limit - this.#undos.spent;
    return undos === Infinity ? this.#game.clone() : new Game({ ...this.#game.options(), undos });
  }

  /** @param {number} cell */
  play(cell) {
    const player = this.#game.turn();
    this.#game.play(cell);
    // A listener may move on, so the result is read before any is told.
    const [isOver, winner] = [!this.#game.turn(), this.#game.winner()];
    this.#update(cell);
    this.#emit("move", { cell, player });
    if (isOver) this.#emit("end", { winner });
  }

  /** @returns {number | undefined} */
  undo() {
    const earlier = this.#beforeLastHumanMove();
    if (!earlier) return undefined;
    this.#state = earlier.game;
    this.#undos.spent++;
    this.#update();
    return earlier.cell;
  }

  restart() {
    this.#game.restart();
    this.#undos.spent = 0;
    this.#update();
  }

  /** @param {SearchOptions} [options] @returns {Promise<number | undefined>} */
  async ai_move(options) {
    if (!this.#isLoaded) await this.ready;
    const cell = await this.#computer.choose(this.#game, options);
    if (cell !== undefined) this.play(cell);
    return cell;
  }

  /** @param {string} _name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(_name, before, now) {
    if (this.#isLoaded && now !== before) this.#start();
  }

  connectedCallback() {
    if (this.#state instanceof Game) this.#update();
  }

  disconnectedCallback() {
    clearTimeout(this.#pause);
    this.#computer.close();
  }

  /** @returns {Game} Throws if there is none. */
  get #game() {
    if (this.#state instanceof Game) return this.#state;
    throw this.#state;
  }

  /** Starts the game that the attributes name. */
  #start() {
    try {
      const options = new Game(Object.fromEntries(OPTIONS.map((name) => [name, this.#read(name)]))).options();
      this.#levels = this.#readLevels(options.players);
      this.#undos = { limit: options.undos ?? Infinity, spent: 0 };
      this.#state = new Game({ ...options, undos: undefined });
      this.#grid.build(options);
      this.#update();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {string} name @returns {string | number | undefined} A blank attribute counts as left out. */
  #read(name) {
    const text = this.getAttribute(name)?.trim() || undefined;
    return text && ["players", "undos"].includes(name) && /^\d+$/.test(text) ? Number(text) : text;
  }

  /** @param {number} players @returns {Map<string, SearchOptions["level"]>} */
  #readLevels(players) {
    const levels = new Map();
    for (const [index, seat] of SEATS.entries()) {
      const [player, level] = [seat.toUpperCase(), this.getAttribute(seat)?.trim().toLowerCase()];
      if (level && index >= players) throw new Error(`Player ${player} has no seat in a game of ${players} players`);
      if (!level || level === "human") continue;
      levels.set(player, level);
      // The core knows the levels, and refuses any other.
      new Game().ai_move({ level: levels.get(player), ms: 0 });
    }
    return levels;
  }

  /** @param {number} pressed The cell that a person clicked. It is ignored unless they may play there now. */
  #choose(pressed) {
    const cell = this.#game.aim(pressed);
    if (!this.#levels.has(this.#game.turn()) && this.#game.legal_moves().includes(cell)) this.play(cell);
  }

  /** @returns {{ game: Game, cell: number } | undefined} What Undo goes back to, if it can. */
  #beforeLastHumanMove() {
    const game = this.#game.clone();
    let cell = this.#undos.spent < this.#undos.limit ? game.undo() : undefined;
    while (cell !== undefined && this.#levels.has(game.turn())) cell = game.undo();
    return cell === undefined ? undefined : { game, cell };
  }

  /** Draws the game, and lets the computer answer. @param {number} [played] The cell that was just played. */
  #update(played) {
    this.#stopThinking();
    this.#showStatus(this.#game.status(), this.#game.turn() ?? this.#game.winner());
    this.#grid.draw(this.#game, played);
    this.#find("[part=undo]").ariaDisabled = String(!this.#beforeLastHumanMove());
    const level = this.#levels.get(this.#game.turn());
    if (!level || !this.isConnected) return;
    const answer = () => this.ai_move({ level }).catch((error) => this.#showStatus(error.message));
    this.#pause = window.setTimeout(answer, PAUSE_MS);
  }

  /** @param {Error} error */
  #fail(error) {
    this.#stopThinking();
    this.#state = error;
    this.#showStatus(error.message);
  }

  #stopThinking() {
    clearTimeout(this.#pause);
    this.#computer.cancel();
  }

  /** @param {string} text @param {Player} [player] */
  #showStatus(text, player) {
    this.#find("[part=status]").textContent = text;
    showMark(this.#find("[part=status]"), player);
    this.#find(".game").hidden = this.#state instanceof Error;
  }

  /** @param {string} selector @returns {HTMLElement} */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /** @param {string} type @param {object} detail */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

// A page may load this script from two addresses.
if (!customElements.get("tic-tac-toe")) customElements.define("tic-tac-toe", TicTacToe);
