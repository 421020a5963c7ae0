for (const viewer of document.querySelectorAll(".viewer")) {
  const sliders = viewer.querySelectorAll("input[type=range]");
  viewer.addEventListener("input", ({ target }) => {
    viewer.style.setProperty("--at", target.value + "%");
    sliders.forEach((slider) => (slider.value = target.value));
  });
  for (const button of viewer.querySelectorAll(".tabs button")) {
    button.addEventListener("click", () => {
      const kind = button.parentElement.dataset.switch;
      for (const other of button.parentElement.children) other.setAttribute("aria-pressed", other === button);
      for (const part of viewer.querySelectorAll(`[data-${kind}]`)) part.hidden = part.dataset[kind] !== button.textContent;
    });
  }
}