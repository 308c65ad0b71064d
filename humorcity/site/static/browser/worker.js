// The worker that Python runs in. It can be asked for a page by name, and never for any other code.
import { CutOff, download, downloadAtOnce } from "./downloads.js";
import { LIBRARY } from "./interpreter.mjs";
import { refuseWhatCrashesIos } from "./ios.js";
import { restorePython } from "./memory.js";
import { unpackToSite } from "./packs.mjs";

// The parts that a lesson does without, and how each is given to Python.
const REST = {
  modules: unpackToSite,
  library: (FS, archive) => FS.writeFile(LIBRARY, archive, { canOwn: true }),
};
const needsRest = (parts, page) => !parts.memory.ready.some((start) => page.startsWith(start));
const fetching = {};
function fetchRest(parts) {
  const fetchOne = (name) => download(parts[name]).catch((error) => ((fetching[name] = null), Promise.reject(error)));
  return Promise.all(Object.keys(REST).map(async (name) => [name, await (fetching[name] ??= fetchOne(name))]));
}

async function start(parts) {
  const python = await restorePython(parts, (done, total) => postMessage({ type: "progress", done, total }));
  self.python = python; // for the developer tools, and for tests
  // However Python dies, in a press or in a bot's timer, this is called, and it can't be used again.
  python._api.on_fatal = (error) => fail(error, "died");
  const kept = new Set();
  function keep([name, content]) {
    if (!kept.has(name)) REST[name](python.FS, content);
    kept.add(name);
  }
  const keepRest = async () => kept.size === Object.keys(REST).length || (await fetchRest(parts)).forEach(keep);
  function fetchAtOnce(name) {
    try {
      if (!kept.has(name)) keep([name, downloadAtOnce(parts[name])]);
    } catch {
      // Python tells the visitor, and asks again next time.
    }
    return kept.has(name);
  }
  function post(text, proxies) {
    const buffers = proxies.toJs().map(({ buffer }) => buffer);
    postMessage({ type: "comm", text, buffers }, buffers);
  }
  const kernel = python.pyimport("humorcity_widgets.worker.kernel");
  kernel.start(post, fetchAtOnce);
  return {
    async show({ page, address, root, crashed, ticket }) {
      if (needsRest(parts, page)) await keepRest();
      postMessage({ type: "shown", ticket, cells: JSON.parse(kernel.show(page, address, root, crashed)) });
    },
    leave: () => kernel.leave(),
    comm({ id, text, buffers, ticket }) {
      kernel.receive(id, text, buffers);
      if (ticket) postMessage({ type: "idle", ticket });
    },
    rest: () => void keepRest().catch(() => {}),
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
  let queue = started.catch(() => new Promise(() => {}));
  onmessage = ({ data }) => {
    // This needn't wait for Python to start. A failure is reported once the page's turn comes.
    if (data.type === "show" && needsRest(parts, data.page)) fetchRest(parts).catch(() => {});
    queue = queue.then(async () => (await started)[data.type](data)).catch(fail);
  };
};
