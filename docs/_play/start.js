// Not a module, since a page opened from a file may not load those, and has to say so.
{
  const page = new URL("page.js", document.currentScript.src);
  const message = document.getElementById("yk-message");
  const fail = (text) => {
    document.getElementById("yk").dataset.phase = "failed";
    message.textContent = text;
  };
  if (location.protocol === "file:") {
    fail(
      "Browsers do not run this page from a file. In the manual's folder, run " +
        "“python -m http.server”, and open the address that it prints.",
    );
  } else {
    message.textContent = "Loading…";
    import(page)
      .then(
        (module) => module.start(),
        () => Promise.reject(new Error("Its scripts did not load. Check your connection.")),
      )
      .catch((error) => {
        fail(`The game cannot start. ${error.message}`);
        const offer = { hidden: false, textContent: "Try again", onclick: () => location.reload() };
        Object.assign(document.getElementById("yk-offer"), offer);
      });
  }
}
