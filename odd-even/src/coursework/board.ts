// The page

export function find(id: string): HTMLButtonElement {
  return document.getElementById(id) as HTMLButtonElement;
}

/** `side` is "left" or "right". The drawings go up to five fingers, and "?" is a fist. */
export function drawHand(side: string, fingers: number | "?"): void {
  find(`${side}-fingers`).setAttribute("href", `#fingers-${fingers}`);
  find(`${side}-number`).textContent = fingers as string;
  find(side).classList.toggle("no-picture", (fingers as number) > 5);
}

export function showNews(count: string, text: string, className: string): void {
  find("count").textContent = count;
  find("news").textContent = text;
  find("news").className = className;
}
