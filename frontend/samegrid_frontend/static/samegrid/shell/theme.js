// A blocking classic script, so that a chosen theme is in place before the first paint.
try {
  const { records = "samegrid:" } = document.documentElement.dataset;
  const saved = JSON.parse(localStorage.getItem(`${records}settings`) ?? "{}");
  if (saved.version === 1) document.documentElement.dataset.theme = saved.value.theme;
} catch {
  // With nothing readable, the system's theme applies.
}
