// What anywidget runs. It takes one script, from a blob, where a relative import has nothing to
// resolve against. So each module gets a blob too, and its imports are pointed at the others'.
const IMPORT = /^(import .*")\.\/([\w-]+\.js)/gm;

function initialize({ model }) {
  const [sources, urls] = [model.get("modules"), {}];
  function urlOf(name) {
    const linked = () => `${sources[name].replace(IMPORT, (_, start, other) => start + urlOf(other))}\n//# sourceURL=humorcity/${name}`;
    return (urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
  }
  // Not awaited, since anywidget reports an error if this function takes 2 s.
  const connected = import(urlOf("wire.js")).then(({ connect }) => {
    Object.values(urls).forEach(URL.revokeObjectURL);
    return connect(model);
  });
  return () => connected.then((disconnect) => disconnect());
}

export default { initialize };
