// A widget manager: it keeps a model for each of Python's widgets, and makes their views.
import * as base from "@jupyter-widgets/base";
import * as controls from "@jupyter-widgets/controls";
import { MessageLoop } from "@lumino/messaging";
import { Widget } from "@lumino/widgets";
import anywidget from "wheel:anywidget";
import ipycanvas from "wheel:ipycanvas";

const MODULES = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls };
for (const [name, script] of Object.entries({ anywidget, ipycanvas })) script((_, make) => (MODULES[name] = make(base)));

function classOf(module, name) {
  if (!MODULES[module]?.[name]) throw new Error(`The static site has no ${name} from ${module}.`);
  return MODULES[module][name];
}

const asBytes = (data) => (ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data));

export class Manager {
  #models = new Map();
  #comms = new Map();
  #awaitingIdle = new Map();
  #tickets = 0;
  #post;

  constructor(post) {
    this.#post = post;
  }

  // Each message must be finished with before the next is given.
  async receive(text, arrayBuffers) {
    const { type, id, data } = JSON.parse(text);
    const buffers = arrayBuffers.map((buffer) => new DataView(buffer));
    if (type === "comm_open") return this.#open(id, data, buffers);
    const comm = this.#comms.get(id);
    if (type === "comm_msg") return comm?.onMessage({ content: { data }, buffers });
    this.#comms.delete(id);
    this.#models.delete(id);
    comm?.onClose();
  }

  // A widget sends no further state until it hears this of its last.
  idle(ticket) {
    this.#awaitingIdle.get(ticket)({ content: { execution_state: "idle" } });
    this.#awaitingIdle.delete(ticket);
  }

  async display(id, place) {
    const { luminoWidget, model } = await this.create_view(await this.get_model(id));
    // By then its page has left the document, and Lumino would refuse to take it out again.
    model.once("destroy", () => luminoWidget.node.isConnected || luminoWidget.clearFlag(Widget.Flag.IsAttached));
    MessageLoop.sendMessage(luminoWidget, Widget.Msg.BeforeAttach);
    place.append(luminoWidget.node);
    MessageLoop.sendMessage(luminoWidget, Widget.Msg.AfterAttach);
  }

  async #open(id, { state, buffer_paths }, buffers) {
    base.put_buffers(state, buffer_paths, buffers);
    const Model = classOf(state._model_module, state._model_name);
    const attributes = await Model._deserialize_state(state, this);
    const model = new Model(attributes, { widget_manager: this, model_id: id, comm: this.#comm(id) });
    this.#models.set(id, model);
  }

  #comm(id) {
    const comm = {
      comm_id: id,
      on_msg: (listener) => (comm.onMessage = listener),
      on_close: (listener) => (comm.onClose = listener),
      close() {},
      send: (data, callbacks, _, buffers = []) => {
        const ticket = callbacks?.iopub?.status && ++this.#tickets;
        if (ticket) this.#awaitingIdle.set(ticket, callbacks.iopub.status);
        this.#post({ type: "comm", id, text: JSON.stringify(data), buffers: buffers.map(asBytes), ticket });
        return String(ticket);
      },
    };
    this.#comms.set(id, comm);
    return comm;
  }

  // The rest is what widgets expect of any manager.
  async get_model(id) {
    if (!this.#models.has(id)) throw new Error(`There is no widget ${id}.`);
    return this.#models.get(id);
  }

  async create_view(model, options = {}) {
    const View = classOf(model.get("_view_module"), model.get("_view_name"));
    const view = new View({ model, options });
    model.views[view.cid] = Promise.resolve(view);
    view.once("remove", () => delete model.views?.[view.cid]);
    await view.render();
    // It would wait until it is displayed, and a page's box is found by its classes as it arrives.
    view.update_classes?.([], model.get("_dom_classes"));
    return view;
  }

  has_model = (id) => this.#models.has(id);
  callbacks = () => ({});
  resolveUrl = async (url) => url;
  inline_sanitize = (html) => new Option(html).innerHTML;
}
