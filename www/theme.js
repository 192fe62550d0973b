// Light, dark or the system's. It runs before the first paint, so the other theme never flashes.
/* exported showTheme */
"use strict";

/** The dark style sheet, and the colour of the browser's own bar. */
const darkParts = document.querySelectorAll("[media]");

/** @param {string | null} theme Any but `light` and `dark` is the system's. */
function showTheme(theme) {
  const media = theme === "dark" ? "all" : theme === "light" ? "not all" : "(prefers-color-scheme: dark)";
  for (const part of darkParts) {
    if (part.getAttribute("media") !== media) part.setAttribute("media", media);
  }
}

try {
  showTheme(localStorage.getItem("tictactoe.theme"));
} catch {
  // Where storage is blocked, the markup's choice stands.
}
