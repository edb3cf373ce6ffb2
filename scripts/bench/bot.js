// A tireless player, which the benchmark puts into the page before the game starts.

window.bot = (() => {
  const PROMPTS_TIMED = 200;
  let moves = 0;

  function chooseAnswer(question, prefill) {
    moves++;
    if (question.includes("roll or hold")) {
      return moves % 4 === 0 ? "hold" : "roll";
    }
    if (question.includes("y/n")) {
      return "yes";
    }
    return prefill || (question.includes("even or odd") ? "odd" : "Phil");
  }

  /** The time from each answer to the next dialog. */
  const gaps = new Promise((resolve) => {
    const times = [];
    let answeredAt = null;
    function noteDialog() {
      if (answeredAt !== null) {
        times.push(performance.now() - answeredAt);
      }
      answeredAt = performance.now();
    }
    window.alert = noteDialog;
    window.prompt = (question, prefill) => {
      noteDialog();
      if (moves < PROMPTS_TIMED) {
        return chooseAnswer(question, prefill);
      }
      resolve(times);
      return null;
    };
  });

  /** Lets every pending promise run, without a timer's minimum delay. */
  function yieldToPage() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
  }

  function findButton() {
    const offered = [...document.querySelectorAll("[data-answer]:not([hidden])")];
    if (!document.querySelector("#typing").hidden) {
      document.querySelector("#field").value ||= "Phil";
      return document.querySelector("#ok");
    }
    const own = offered.filter((button) => !button.closest(".seat:not(.active)"));
    return own[moves % 4 === 0 && own[0]?.closest(".seat") ? 1 : 0];
  }

  /** Gives the time of each move: the click, the game's work and the layout. */
  async function clickUntil(lastMove) {
    const times = [];
    // The browser would otherwise keep each logged line for its developer tools.
    console.log = () => {};
    window.alert = () => {};
    while (moves < lastMove) {
      const button = findButton();
      const start = performance.now();
      button?.click();
      await yieldToPage();
      if (button) {
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
        moves++;
      }
    }
    return times;
  }

  return { gaps, clickUntil };
})();
