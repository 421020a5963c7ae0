for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const command = button.parentElement.querySelector("code");
    try {
      await navigator.clipboard.writeText(command.textContent);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP, as CI artifacts often are, has no clipboard API.
      getSelection().selectAllChildren(command);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

// A long path or id should wrap after a slash, not inside a word.
for (const element of document.querySelectorAll(".finding :is(p, h3, li), .finding code:not(.command code), .files code")) {
  for (const node of [...element.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE)) {
    const parts = node.data.match(/[^/]*\/|[^/]+/g) ?? [];
    node.replaceWith(...parts.flatMap((part) => (part.endsWith("/") ? [part, document.createElement("wbr")] : [part])));
  }
}
