"use strict";

// A phone hides its scroll bars, so whatever is cut off says that it scrolls.
function markWhatScrolls() {
  for (const box of document.querySelectorAll(".table-wrapper, .table-picture")) {
    const note = Object.assign(document.createElement("p"), {
      className: "scroll-note",
      textContent: "Scroll sideways for the rest →",
      hidden: true,
    });
    box.before(note);
    const observer = new ResizeObserver(() => {
      note.hidden = box.scrollWidth <= box.clientWidth + 1;
    });
    observer.observe(box);
  }
}

function startGameFinder(form) {
  const table = document.querySelector("table.family");
  const rows = [...table.tBodies[0].rows];
  const headings = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
  for (const row of rows) {
    headings.forEach((heading, column) => (row.cells[column].dataset.heading = heading));
  }

  function filter() {
    const wanted = [...form.querySelectorAll("select")].map(({ value }) => value).filter(Boolean);
    for (const row of rows) {
      row.hidden = !wanted.every((name) => row.classList.contains(name));
    }
    const games = table.querySelectorAll("tbody tr:not([hidden]) a").length;
    form.querySelector("output").value = games === 1 ? "1 game" : `${games || "No"} games`;
  }

  form.addEventListener("change", filter);
  window.addEventListener("pageshow", filter); // The Back button restores the choices.
  form.hidden = false;
  filter();
}

document.addEventListener("DOMContentLoaded", () => {
  markWhatScrolls();
  document.querySelectorAll(".game-finder").forEach(startGameFinder);
});
