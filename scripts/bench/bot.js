// A tireless player, which the benchmark puts into the page before the game starts.

window.bot = (() => {
  let moves = 0;
  window.alert = () => {};
  window.prompt = () => null;

  /** The time from reading the saved game until the page has drawn it and is free again. */
  const resume = new Promise((resolve) => {
    // Just before it reads the record, the game asks whether the page was reloaded.
    const getEntries = performance.getEntriesByType.bind(performance);
    performance.getEntriesByType = (type) => {
      if (type === "navigation") {
        const start = performance.now();
        void yieldToPage().then(() => resolve(performance.now() - start));
      }
      return getEntries(type);
    };
  });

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

  /** Plays by pop-ups, and gives the time from each answer to the next dialog. */
  function timePrompts(count) {
    return new Promise((resolve) => {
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
        if (times.length < count) {
          return chooseAnswer(question, prefill);
        }
        resolve(times);
        return null;
      };
      document.querySelector("#use-popups").click();
    });
  }

  /** Lets every pending promise run, without a timer's minimum delay. */
  function yieldToPage() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
  }

  function findButton() {
    const offered = [
      ...document.querySelectorAll(":is(#board, #answers) [data-answer]:not([hidden])"),
    ];
    if (!document.querySelector("#typing").hidden) {
      document.querySelector("#field").value ||= "Phil";
      return document.querySelector("#ok");
    }
    const own = offered.filter((button) => !button.closest(".seat:not(.active)"));
    return own[moves % 4 === 0 && own[0]?.closest(".seat") ? 1 : 0];
  }

  async function clickUntil(lastMove) {
    // The browser would otherwise keep each logged line for its developer tools.
    console.log = () => {};
    // Nothing is timed on the way, so the page need not be laid out.
    document.body.hidden = true;
    while (moves < lastMove) {
      const button = findButton();
      button?.click();
      await yieldToPage();
      moves += button ? 1 : 0;
    }
    document.body.hidden = false;
  }

  return { resume, timePrompts, clickUntil };
})();
