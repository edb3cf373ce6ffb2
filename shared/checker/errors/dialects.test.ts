import { readError } from "./dialects.ts";

// biome-ignore format: A table reads best with a row to a case.
test.each([
  ["no value", "hull", "Cannot read properties of undefined (reading 'hull')", `can't access property "hull", alien is undefined`, "undefined is not an object (evaluating 'alien.hull')"],
  ["no value", "title", "Cannot set properties of null (setting 'title')", `can't access property "title", box is null`, "null is not an object (evaluating 'box.title = 1')"],
  ["undeclared", "rol", "rol is not defined", "assignment to undeclared variable rol", "Can't find variable: rol"],
  ["no function", "rol", "game.rol is not a function", "game.rol is not a function", "game.rol is not a function. (In 'game.rol()', 'game.rol' is undefined)"],
  ["too soon", "die", "Cannot access 'die' before initialization", "can't access lexical declaration 'die' before initialization", "Cannot access 'die' before initialization."],
])("%s, about %s, is read alike in each browser's words", (kind, name, ...messages) => {
  expect(messages.map((message) => readError(`TypeError: ${message}`))).toMatchObject(
    Array(3).fill({ kind, name }),
  );
});

test("an error of the page's own has no kind", () => {
  expect(readError("Error: Oops").kind).toBeUndefined();
});
