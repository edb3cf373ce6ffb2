// Fills the {{slots}} of an HTML template.

/** A page.html is a list of sections, each under a line such as <!-- slot: board -->. */
export function readSlots(page: string): Record<string, string> {
  const slots: Record<string, string> = {};
  for (const section of page.split("<!-- slot: ").slice(1)) {
    const [, name = "", content = ""] = /^(\w+) -->(.*)/s.exec(section) ?? [];
    slots[name] = content.trim();
  }
  return slots;
}

/** A slot on a line of its own passes its indentation on, and leaves no line if it is empty. */
export function fillTemplate(template: string, slots: Record<string, string>): string {
  return template.replace(
    /^( *)\{\{(\w+)\}\}\n|\{\{(\w+)\}\}/gm,
    (_match, indent, block, inline) => {
      const content = slots[block ?? inline] ?? "";
      return block && content ? `${content.replace(/^(?=.)/gm, indent)}\n` : content;
    },
  );
}

/** Either of these would confuse the HTML parser about where a script ends. */
export function escapeScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, "\\x3C");
}
