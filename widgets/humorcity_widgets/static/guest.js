// join.html's script: it connects to the table that the link names, and says how that is going.
import { connectToRelay, findRelay, newSecret } from "./relay.js";
import { sanitised } from "./sanitise.js";

const say = (text) => (document.querySelector("main").textContent = text);
const { address } = findRelay();
if (!address) say("This site has no relay, so phones can't join its games.");
else
  connectToRelay(address, { secret: newSecret(), table: location.hash.slice(1) }, {
    message: (_, html) => (document.querySelector("main").innerHTML = sanitised(html)),
    peers: ({ host }) => say(host ? "The host is here." : "Waiting for the host."),
    status: ({ reason }) => say(reason ?? "Connecting…"),
  });
