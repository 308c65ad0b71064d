// What anywidget runs, and join.html too. Each takes one script, in which a relative import has nothing
// to resolve against. So each module gets a blob, and its imports are pointed at the others'.
const IMPORT = /^(import .*")\.\/([\w-]+\.js)/gm;

// `sources` has each module's text, by name.
async function run(sources, entry) {
  const urls = {};
  function urlOf(name) {
    const linked = () => `${sources[name].replace(IMPORT, (_, start, other) => start + urlOf(other))}\n//# sourceURL=humorcity/${name}`;
    return (urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
  }
  const module = await import(urlOf(entry));
  Object.values(urls).forEach(URL.revokeObjectURL);
  return module;
}

function initialize({ model }) {
  // Not awaited, since anywidget reports an error if this function takes 2 s.
  const connected = run(model.get("modules"), "wire.js").then(({ connect }) => connect(model));
  return () => connected.then((disconnect) => disconnect());
}

export default { initialize };
