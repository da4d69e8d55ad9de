// Runs before the first paint, as a classic script: the look that looks.js last left, and the one local address.

{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Record<string, string>} */
  let look = {};
  const show = () => {
    root.dataset.scheme = look.theme === "dark" || (look.theme !== "light" && dark.matches) ? "dark" : "light";
    for (const name of ["theme", "table", "back", "language"]) root.dataset[name] = look[name] ?? "";
    root.className = look.classes ?? "";
    const colour = getComputedStyle(root).getPropertyValue("--felt-edge");
    if (colour) document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  };
  try {
    look = JSON.parse(localStorage.getItem("scorpion-look") ?? "{}");
  } catch {
    // Storage is blocked: the defaults will do.
  }
  show();
  dark.addEventListener("change", show);
  addEventListener("scorpion-look", (event) => {
    look = /** @type {CustomEvent} */ (event).detail;
    show();
  });

  // `localhost` would have storage of its own. Only the page can tell it from a proxy that calls the server by that name.
  const home = document.querySelector('meta[name="home"]')?.getAttribute("content");
  if (home && location.host === home.replace("127.0.0.1", "localhost"))
    location.replace(location.href.replace("localhost", "127.0.0.1"));
}
