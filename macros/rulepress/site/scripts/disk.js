// Opened from a disk, a page has no server to turn a folder into its index, and may load no module.
if (location.protocol === "file:") {
  for (const link of document.links) {
    if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  }
  document.querySelector(".rp-search-button")?.remove();
}
