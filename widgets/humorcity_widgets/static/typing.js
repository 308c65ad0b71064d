// A reload or Back ends a page before Python has heard what is in the field with the cursor.
// So the tab keeps that text, and enters it when the same page next shows the same field.
import { isUnsent } from "./controls.js";
import { PREFIX } from "./storage.js";

const FIELDS = "input[type=text][data-key], textarea[data-key]";

function inTab(use) {
  try {
    return use(sessionStorage, `${PREFIX}typing:${location.pathname}`);
  } catch {
    return null; // storage is full or switched off
  }
}

// The words round a field tell Ann's "Cash" from Bo's.
function describe(field) {
  const { key, question } = field.dataset;
  const around = field.closest("fieldset, .hc-card, [data-panel]")?.textContent;
  return JSON.stringify([location.href, key, question, field.defaultValue, around]);
}

// Refused text stays, to be corrected. Once the refusal has gone, only this mark says that it isn't in force.
function markRefused(all, justSent) {
  if (justSent) justSent.setCustomValidity(!justSent.form && all("[data-actions] .hc-notice").length ? "Not accepted" : "");
  for (const field of all(FIELDS)) if (field.value === field.defaultValue) field.setCustomValidity("");
}

export function keepTyping() {
  let left = inTab((tab, key) => JSON.parse(tab.getItem(key)));
  let typedIn = null;
  const forget = () => inTab((tab, key) => tab.removeItem(key));
  function keep(field) {
    typedIn = field;
    inTab((tab, key) => tab.setItem(key, JSON.stringify({ field: describe(field), text: field.value })));
  }
  return {
    keep,
    // Python has answered all that it was sent.
    answered(all) {
      markRefused(all, typedIn && !isUnsent(typedIn) ? typedIn : null);
      if (typedIn && isUnsent(typedIn) && typedIn.isConnected) keep(typedIn); // its surroundings may be new
      else if (typedIn) forget(), (typedIn = null);
      if (!left || all('[data-actions="0"]').length || !all("[data-actions]").length) return;
      const [field, { text }] = [all(FIELDS).find((one) => describe(one) === left.field), left];
      left = null;
      if (!typedIn) forget();
      if (!field || field.value !== field.defaultValue) return;
      for (let fold = field; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
      field.value = text;
      keep(field);
      field.dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
}
