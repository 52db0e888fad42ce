// A course need not know its own address, but the reader's browser does.

const field = document.querySelector(".embed-code input");
if (field instanceof HTMLInputElement) {
  const address = `${location.origin}${location.pathname}?embed`;
  field.value = field.value.replace(/src="(?!https?:)[^"]*"/, () => `src="${address}"`);
  field.addEventListener("focus", () => field.select());
}
