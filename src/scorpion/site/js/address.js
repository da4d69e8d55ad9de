// The builder puts this script inside the page, ahead of every file that the page names. Those names are relative, so
// they are found only from a path that ends in one slash or in the page's own name. Some hosts also answer without it.

{
  const path = location.pathname.replace(/\/{2,}/g, "/");
  const mended = /(\/|\/index|\.html?)$/i.test(path) ? path : `${path}/`;
  if (mended !== location.pathname)
    history.replaceState(history.state, "", location.origin + mended + location.search + location.hash);
}
