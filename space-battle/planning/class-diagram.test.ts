import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildPlayer, Mission } from "../src/rules.ts";

test.each([buildPlayer(), new Mission(buildPlayer(), [])])(
  "the class diagram lists exactly the members of class %#",
  (object) => {
    const source = readFileSync(join(__dirname, "class-diagram.dot"), "utf8");
    const label = source.match(`\\{${object.constructor.name}\\|(.*)\\}`)[1];
    const drawn = label.split(/\\l\|?/).flatMap((member) => member.match(/\w+/) ?? []);
    const members = [
      ...Object.keys(object),
      ...Object.getOwnPropertyNames(Object.getPrototypeOf(object)).slice(1),
    ];
    expect(drawn.sort()).toEqual(members.sort());
  },
);
