class Game {
  #scores = [0, 0];
  #current = 0;
  #seat = 0;
  #write(selector, text) {
    document.querySelectorAll(selector)[this.#seat].textContent = text;
  }
  #pass() {
    this.#write(".current", (this.#current = 0));
    this.#seat = 1 - this.#seat;
    document.querySelector(".dice").classList.add("hidden");
    document.querySelectorAll(".player").forEach((panel) => panel.classList.toggle("active"));
  }
  roll = () => {
    const face = Math.trunc(Math.random() * 6) + 1;
    Object.assign(document.querySelector(".dice"), { className: "dice", textContent: "⚀⚁⚂⚃⚄⚅"[face - 1] });
    face === 1 ? this.#pass() : this.#write(".current", (this.#current += face));
  };
  hold = () => {
    this.#write(".score", (this.#scores[this.#seat] += this.#current));
    this.#scores[this.#seat] >= 100 ? this.#write("h2", "Winner!") : this.#pass();
  };
}
const game = new Game();
document.querySelector(".btn-roll").onclick = game.roll;
document.querySelector(".btn-hold").onclick = game.hold;
