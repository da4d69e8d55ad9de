// A classic script that runs before the first paint. It applies the appearance that shell/appearance.js last saved, so
// that the page does not flash, and redirects localhost to 127.0.0.1.

{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Record<string, string>} */
  let appearance = {};
  const show = () => {
    root.dataset.scheme =
      appearance.theme === "dark" || (appearance.theme !== "light" && dark.matches) ? "dark" : "light";
    for (const name of ["theme", "table", "back", "language"]) root.dataset[name] = appearance[name] ?? "";
    root.className = appearance.classes ?? "";
    const colour = getComputedStyle(root).getPropertyValue("--felt-edge");
    if (colour) document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  };
  try {
    appearance = { ...JSON.parse(localStorage.getItem("scorpion-look") ?? "{}") };
  } catch {
    // Storage is blocked: the defaults will do.
  }
  show();
  dark.addEventListener("change", show);
  addEventListener("scorpion-look", (event) => {
    appearance = /** @type {CustomEvent} */ (event).detail;
    show();
  });

  // The browser keeps separate storage for localhost and 127.0.0.1, so the player's games would be split. The server
  // cannot redirect, because a proxy in front of it may also call it localhost.
  const home = document.querySelector('meta[name="home"]')?.getAttribute("content");
  if (home && location.host === home.replace("127.0.0.1", "localhost"))
    location.replace(location.href.replace("localhost", "127.0.0.1"));
}
