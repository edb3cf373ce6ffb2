export default function (question, fits, help) {
  let typed = prompt(question);
  while (!fits(typed)) typed = prompt(`${help}\n${question}`);
  return typed;
}
