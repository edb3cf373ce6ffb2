// What stands in for a library that a page takes from the internet, where the checker never goes.

const JQUERY = /(^|\/)jquery(-?[\d.]*\d|-latest)?(\.slim)?(\.min)?\.js($|\?)|\/jquery(@[\d.]+)?$/i;
const BOOTSTRAP = /(^|\/)bootstrap(\.bundle)?(\.min)?\.(css|js)($|\?)/i;
/** Fonts, icons and the like change no rule of a game, and hide nothing. */
const DECORATION = /font|icon|animate|normali[sz]e|reset|theme|popper|tether|analytics|gtag/i;

/** Bootstrap's classes that hide and show, as they work on a wide screen. */
const BOOTSTRAP_STYLE = `
  .modal, .collapse:not(.show):not(.in), .tab-pane:not(.active) { display: none }
  .fade:not(.show):not(.in) { opacity: 0 }
  .invisible { visibility: hidden !important }
  .d-none { display: none !important }
  .d-block, .d-flex, [class*="d-sm-"], [class*="d-md-"], [class*="d-lg-"] { display: block !important }
  .d-sm-none, .d-md-none, .d-lg-none { display: none !important }`;
const BOOTSTRAP_3_STYLE = `.hidden, .hide { display: none !important } .show { display: block !important }`;

/** Bootstrap's dialogs, in which games ask for names and announce winners. */
const BOOTSTRAP_SCRIPT = `{
  const show = (box, isShown) => {
    box?.classList.toggle("show", isShown);
    box?.classList.toggle("in", isShown);
    box?.style.setProperty("display", isShown ? "block" : "none");
  };
  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-toggle=modal], [data-bs-toggle=modal]");
    const closer = target.closest("[data-dismiss=modal], [data-bs-dismiss=modal]");
    show(closer?.closest(".modal"), false);
    show(opener && document.querySelector(opener.dataset.target ?? opener.dataset.bsTarget ?? opener.hash), true);
  });
  Object.assign(window.jQuery?.fn ?? {}, {
    modal(order) {
      return this.each((_, box) => show(box, order !== "hide" && order?.show !== false));
    },
  });
}`;

export function findStandIn(link: string, jquery: string): string | undefined {
  if (JQUERY.test(link)) {
    return jquery;
  }
  if (BOOTSTRAP.test(link)) {
    const isThird = /bootstrap[@/]3/.test(link);
    return /\.js/i.test(link.slice(link.lastIndexOf("/")))
      ? BOOTSTRAP_SCRIPT
      : BOOTSTRAP_STYLE + (isThird ? BOOTSTRAP_3_STYLE : "");
  }
  return undefined;
}

export function isDecoration(link: string): boolean {
  return DECORATION.test(link);
}

/** Whether an error comes of a part of Bootstrap that the stand-in lacks. */
export function lacksBootstrap(error: string): boolean {
  return /\bbootstrap\b|\.(modal|tooltip|popover|collapse|carousel|toast|tab|dropdown) is not/i.test(
    error,
  );
}
