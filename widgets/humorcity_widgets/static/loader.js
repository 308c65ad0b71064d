// What anywidget runs. It takes one script, from a blob, where a relative import has nothing to
// resolve against. So each module gets a blob too, and its imports are pointed at the others'.
const IMPORT = /^(import .*")\.\/([\w-]+\.js)/gm;

async function initialize({ model }) {
  const [sources, urls] = [model.get("modules"), {}];
  function urlOf(name) {
    const linked = () => `${sources[name].replace(IMPORT, (_, start, other) => start + urlOf(other))}\n//# sourceURL=humorcity/${name}`;
    return (urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
  }
  const { connect } = await import(urlOf("wire.js"));
  Object.values(urls).forEach(URL.revokeObjectURL);
  return connect(model);
}

export default { initialize };
