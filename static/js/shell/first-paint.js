// A classic script, so that it runs before the first paint and the wrong theme never flashes.
try {
  const saved = JSON.parse(localStorage.getItem("crownhead.settings") ?? "{}");
  document.documentElement.dataset.theme = saved.theme ?? "system";
} catch {
  // Storage is blocked or damaged: the system's theme will do.
}
