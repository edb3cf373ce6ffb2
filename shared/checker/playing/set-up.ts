// Gets through whatever stands before a game: names, a choice of opponent, a Start button.

import type { Act, Page, PopUp } from "../in-page/page.ts";
import { type Control, fill, isListening, isWired } from "../in-page/screen.ts";
import { asksForName, findAsking, listAnswers, sayYesOrNo } from "./answers.ts";

/** Names that no page would use as its own example. */
export const NAMES = ["Zelda", "Quincy", "Xavier", "Yolanda"];

const COMPUTER = /comput|\b(cpu|ai|bot|auto|solo|single)\b|\b(one|1)[ -]?player\b/i;
const TWO_PEOPLE = /\b(two|2)[ -]?(players?|people|p)\b|friend|human|multi-?player|\bpvp\b/i;
const START =
  /\b(start|begin|play|submit|go|ok|okay|enter|ready|launch|continue|confirm|save|add|create|done|accept|classic|normal|regular)\b/i;
const GOAL =
  /goal|target|limit|\bplay(ing)? (up )?to\b|\b(winning|final|max\w*) (score|points)|(score|points) to\b/i;
const HOW_MANY = /how many|number of|\bcount\b/i;
const DICE = /\bdi(c?e)\b/i;
const ONE_DIE = /\b(one|1|single)[ -]?di(c?e)\b/i;
const START_OVER = /new.?game|reset|restart/i;
const NO_START = /how to|again|start over|rules|music|sound/i;

/** The controls that are labelled for a job or, if none is, whose id or class says so. */
export function findControls(controls: Control[], job: RegExp, not = /$^/): Control[] {
  const byLabel = controls.filter(({ label }) => job.test(label) && !not.test(label));
  const byHints = controls.filter(
    ({ label, hints }) => job.test(hints) && !not.test(`${label} ${hints}`),
  );
  const found = byLabel.length > 0 ? byLabel : byHints;
  return found.filter(
    ({ element }) =>
      !found.some((each) => each.element !== element && element.contains(each.element)),
  );
}

function hasListener({ element }: Control): boolean {
  return isListening(element) || isListening(element.closest("form") ?? element);
}

function isWanted(text: string): boolean {
  return ONE_DIE.test(text) || (TWO_PEOPLE.test(text) && !COMPUTER.test(text));
}

function listGroup({ element }: Control, fields: Control[]): Control[] {
  const name = element.getAttribute("name");
  return fields.filter((field) => field.element.getAttribute("name") === name);
}

/** Of a group of radio buttons, the one for two people. If none is ticked, the first plain one will do. */
function chooseRadio(group: Control[]): Control | undefined {
  const describe = ({ label, element }: Control) => `${label} ${element.getAttribute("value")}`;
  const isOpen = group.every(({ element }) => !element.matches(":checked"));
  return (
    group.find((radio) => isWanted(describe(radio))) ??
    group.find(
      (radio) => isOpen && !COMPUTER.test(describe(radio)) && !/two|2/i.test(describe(radio)),
    )
  );
}

export class SetUp {
  page: Page<unknown>;
  count: number;
  goal: number | undefined;
  namesUsed = 0;
  nameField: Element | undefined;
  hasPressed = false;
  handled = new Set<Element>();

  /**
   * `count` answers "How many?", which asks for players in one game and for aliens in another.
   * `goal` is for a page that lets its players choose the winning score.
   */
  constructor(page: Page<unknown>, count = 2, goal?: number) {
    this.goal = goal;
    this.page = page;
    this.count = count;
  }

  takeName(): string {
    return NAMES[this.namesUsed++ % NAMES.length] as string;
  }

  answer(question: PopUp): Act {
    const asking = findAsking(question.text);
    const aim = "set up";
    if (asksForName(question)) {
      return { aim: "name", answer: this.takeName() };
    }
    if (this.goal && question.kind === "prompt" && GOAL.test(asking)) {
      return { aim, answer: String(this.goal) };
    }
    if (question.prefill) {
      return { aim, answer: question.prefill };
    }
    if (COMPUTER.test(asking)) {
      return { aim, answer: listAnswers(question, TWO_PEOPLE, COMPUTER, "2")[0] ?? null };
    }
    const [yes = null] = sayYesOrNo(question, true);
    return { aim, answer: HOW_MANY.test(asking) ? this.countFor(asking) : yes };
  }

  countFor(purpose: string): string {
    return String(DICE.test(purpose) && !/players/i.test(purpose) ? 1 : this.count);
  }

  fillField(field: Control): void {
    const element = field.element as HTMLInputElement | HTMLSelectElement;
    const purpose = `${field.label} ${field.hints}`;
    // A name that the page suggests is replaced, since only the checker's own are known later.
    const isFree = element.value === "" || NAMES.includes(element.value) || /name/i.test(purpose);
    if ("options" in element) {
      const option = [...element.options].find(({ text }) => isWanted(text));
      fill(field, option?.value ?? element.value);
    } else if (this.goal && GOAL.test(purpose)) {
      fill(field, String(this.goal));
    } else if (element.value === "" && HOW_MANY.test(purpose)) {
      fill(field, this.countFor(purpose));
    } else if (element.type === "text" && isFree && !/score|goal|points|target/i.test(purpose)) {
      fill(field, this.takeName());
      this.nameField = element;
    }
  }

  /** Fills in the page, and gives the next button to press, which is never one of the `moves`. */
  findAct(moves: Control[]): Act | undefined {
    const { buttons, fields } = this.page.screen;
    const canPlay = moves.length > 0;
    const isAskedAgain = fields.some(({ element }) => element === this.nameField);
    if (this.namesUsed === 1 && this.count === 2 && isAskedAgain && this.hasPressed) {
      // The players are added one by one, through the same field and button.
      this.handled.clear();
    }
    for (const field of fields.filter(({ element }) => !this.handled.has(element))) {
      this.handled.add(field.element);
      if (!field.element.matches("[type=radio]")) {
        this.fillField(field);
      } else if (field === chooseRadio(listGroup(field, fields))) {
        // This is an act of its own, since the page may answer it by showing more.
        return { aim: "set up", press: field };
      }
    }
    const hasStarted = canPlay && this.page.steps.some(({ by }) => by === "control");
    const fresh = buttons.filter(
      (button) =>
        !this.handled.has(button.element) &&
        !moves.includes(button) &&
        (!COMPUTER.test(button.label) || ONE_DIE.test(button.label)) &&
        !(hasStarted && START_OVER.test(button.hints)),
    );
    // An id such as "play-1" may belong to a move, so beside moves only a label counts.
    const findStart = (controls: Control[]) =>
      findControls(controls, START, NO_START).filter(({ label }) => !canPlay || START.test(label));
    const [button] = [
      ...findControls(fresh, TWO_PEOPLE),
      ...findControls(fresh, ONE_DIE),
      // A button that no script listens to may only reload the page, so it waits for the others.
      ...findStart(fresh.filter(hasListener)),
      ...findStart(canPlay ? fresh.filter(isWired) : fresh),
      // Once a game can be played, "New game" would only start it over.
      ...(canPlay ? [] : findControls(fresh, /\bnew\b|\bclose\b|got it/i)),
      ...(canPlay || buttons.length > 1 ? [] : fresh),
    ];
    if (button) {
      this.handled.add(button.element);
      this.hasPressed = this.nameField !== undefined;
    }
    return button && { aim: "set up", press: button };
  }
}
