// The strip that says how far Python has got, or why it has stopped.
const FAILURES = {
  cutOff: "The download was cut off. You can go on reading, or try again.",
  broken: "The boards couldn't be started. Your games and progress are safe in this browser.",
  died: "The game has stopped unexpectedly. Your saved games and work are still in this browser.",
  unable: "This browser can't run the live boards, but every page and rule can be read. An up-to-date Chrome, Firefox or Safari can.",
  file: "The live boards need a web server. To try them here, run: humorcity preview FOLDER",
  mistyped: "The live boards can't start, as this server doesn't send .js files as JavaScript. Whoever runs it can set their type to text/javascript, or try the site with “humorcity preview”.",
};
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const part = (selector) => document.querySelector(`.site-status ${selector}`);
const write = (selector, text) => part(selector).textContent !== text && (part(selector).textContent = text);

export const status = {
  progress(done, total) {
    if (this.hasFailed) return;
    part("").hidden = false;
    write("[role=status]", done < total ? "Fetching the game. You can read on." : "Starting the game…");
    write("small", done && done < total ? `${megabytes(done)} of ${megabytes(total)} MB` : "");
    if (done < total) part("progress").value = done / total;
    else part("progress").removeAttribute("value");
  },
  failed(cause, detail) {
    this.hasFailed = true;
    document.body.dataset.stopped = cause;
    part("").hidden = false;
    write("[role=status]", FAILURES[cause] + (["broken", "died", "mistyped"].includes(cause) ? ` (${detail})` : ""));
    write("small", "");
    part("progress").hidden = true;
    // Only a reload lets a script that failed be fetched again. What has arrived is in the cache.
    Object.assign(part("button"), { hidden: cause === "unable" || cause === "file", onclick: () => location.reload() });
  },
  done() {
    part("").hidden = !this.hasFailed;
  },
};
