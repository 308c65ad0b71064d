// The worker that Python runs in. It can be asked for a page by name, and never for any other code.
import { CutOff, download, downloadAtOnce } from "./downloads.js";
import { LIBRARY } from "./interpreter.mjs";
import { refuseWhatCrashesIos } from "./ios.js";
import { restorePython } from "./memory.js";

async function start(parts) {
  const python = await restorePython(parts, (done, total) => postMessage({ type: "progress", done, total }));
  self.python = python; // for the developer tools, and for tests
  // However Python dies, in a press or in a bot's timer, this is called, and it can't be used again.
  python._api.on_fatal = (error) => fail(error, "died");
  let [hasLibrary, fetching] = [false, null];
  function keepLibrary(archive) {
    if (!hasLibrary) python.FS.writeFile(LIBRARY, archive, { canOwn: true });
    hasLibrary = true;
  }
  function fetchLibrary() {
    try {
      if (!hasLibrary) keepLibrary(downloadAtOnce(parts.library));
    } catch {
      // Python tells the visitor, and asks again next time.
    }
    return hasLibrary;
  }
  function post(text, proxies) {
    const buffers = proxies.toJs().map(({ buffer }) => buffer);
    postMessage({ type: "comm", text, buffers }, buffers);
  }
  const kernel = python.pyimport("humorcity_widgets.worker.kernel");
  kernel.start(post, fetchLibrary);
  return {
    show: ({ page, address, root, crashed, ticket }) => postMessage({ type: "shown", ticket, cells: JSON.parse(kernel.show(page, address, root, crashed)) }),
    leave: () => kernel.leave(),
    comm({ id, text, buffers, ticket }) {
      kernel.receive(id, text, buffers);
      if (ticket) postMessage({ type: "idle", ticket });
    },
    rest: () => hasLibrary || (fetching ??= download(parts.library).then(keepLibrary, () => (fetching = null))),
  };
}

const causeOf = (error) => (error instanceof CutOff ? "cutOff" : error instanceof WebAssembly.CompileError ? "unable" : "broken");
let hasDied = false;

function fail(error, cause = causeOf(error)) {
  if (hasDied) return;
  hasDied = cause === "died";
  if (cause === "broken") console.error(error);
  postMessage({ type: "failed", cause, detail: String(error).trim().split("\n").pop() });
}

onunhandledrejection = ({ reason }) => self.python || fail(reason);
onmessage = ({ data: { parts, isIos } }) => {
  if (isIos) refuseWhatCrashesIos();
  const started = start(parts);
  started.catch(fail);
  onmessage = ({ data }) => started.then((calls) => void calls[data.type](data), () => {}).catch(fail);
};
