// Writes the line that embeds this board. A course need not know its own address, but the reader's browser does.

const field = document.querySelector(".embed-code input");
if (field instanceof HTMLInputElement) {
  const published = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  const frame = document.createElement("iframe");
  const attributes = {
    src: `${field.dataset.address ?? published ?? location.origin + location.pathname}?embed`,
    title: document.querySelector("main h1")?.textContent ?? document.title,
    width: "100%",
    height: "820",
    style: "border:0",
    loading: "lazy",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  field.value = frame.outerHTML;
  field.addEventListener("focus", () => field.select());
}
