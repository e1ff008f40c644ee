// Streamlit redraws a control by replacing it, which drops the keyboard's place, and puts a
// popover's contents at the end of the page. Its sanitiser drops a script with a less-than sign.
if (!window.keepsFocus) {
  window.keepsFocus = true;
  const find = (selector) => selector && document.querySelector(selector);
  const byTestId = (id) => `[data-testid=${id}]`;
  let usesKeys = false;
  let last = null;
  let successor = null;
  let popover = null;

  const successorOf = (control) => {
    const turn = control.closest("[class*=st-key-turn_]")?.className.match(/st-key-turn_\d+/);
    const kind = control.closest("[class*=st-key-]")?.className.match(/st-key-(hint|quiet)_/);
    if (turn) return `.${turn[0]} button`;
    const isLastStep = control.textContent.includes("Use the example");
    return kind && !isLastStep ? `[class*=${kind[0]}] button:enabled` : null;
  };

  addEventListener("keydown", () => (usesKeys = true), true);
  addEventListener("pointerdown", () => (usesKeys = false), true);
  addEventListener("focusin", ({ target }) => {
    last = target;
    if (!target.closest("[role=dialog]")) successor = successorOf(target);
  });

  setInterval(() => {
    if (!usesKeys || !find("[data-test-script-state=notRunning]")) return;
    const opened = find(byTestId("stPopoverBody"));
    if (opened && opened !== popover) opened.querySelector("input, button, a[href]")?.focus();
    popover = opened;
    const isLost = last && (!last.isConnected || last.disabled);
    if (isLost && [document.body, last].includes(document.activeElement) && !find("[role=dialog]")) {
      const places = [successor, byTestId("stChatInputTextArea"), byTestId("stMain")];
      places.map(find).find(Boolean)?.focus({ preventScroll: true });
    }
  }, 100);

  // On a phone the menu covers the page that was chosen from it.
  addEventListener("click", ({ target }) => {
    const isMenu = target.closest(`${byTestId("stSidebar")} ${byTestId("stPageLink-NavLink")}`);
    if (isMenu && matchMedia("(max-width: 768px)").matches) {
      find(`${byTestId("stSidebarCollapseButton")} button`)?.click();
    }
  }, true);
}
