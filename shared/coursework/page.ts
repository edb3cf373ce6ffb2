// Using the page

export function show(id: string, text: string | number): void {
  (document.getElementById(id) as HTMLElement).textContent = String(text);
}

/** We `await` this to pause the game until a button is pressed. It gives that button. */
export function waitForButton(): Promise<HTMLButtonElement> {
  return new Promise((resolve) => {
    for (const button of document.querySelectorAll("button")) {
      button.onclick = () => resolve(button);
    }
  });
}
