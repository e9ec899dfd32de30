/** The cycle that all parts of a replay show. */
export class Clock {
  /** @type {(() => void)[]} */
  #listeners = [];
  playing = false;
  speed = 1;
  #frame = 0;

  /**
   * @param {number} last its last cycle
   * @param {number} rate cycles in a game second
   * @param {number} cycle where it stands at first
   */
  constructor(last, rate, cycle) {
    this.last = last;
    this.rate = rate;
    this.cycle = cycle;
  }

  /** @param {() => void} listener called now, and after each change */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {number} cycle */
  #show(cycle) {
    this.cycle = Math.max(0, Math.min(this.last, Math.round(cycle)));
    for (const listener of this.#listeners) listener();
  }

  /** @param {number} cycle */
  seek(cycle) {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.#show(cycle);
  }

  /** @param {Element} owner it stops once this has left the page */
  toggle(owner) {
    if (this.playing) return this.seek(this.cycle);
    let exact = this.cycle < this.last ? this.cycle : 0;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      exact += (Math.min(now - before, 250) / 1000) * this.rate * this.speed;
      before = now;
      this.playing = exact < this.last && owner.isConnected;
      this.#show(exact);
      if (this.playing) this.#frame = requestAnimationFrame(advance);
    };
    return advance();
  }
}
