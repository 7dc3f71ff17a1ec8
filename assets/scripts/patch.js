// Makes the page equal to new HTML. It follows Idiomorph in one file. Python would cross into
// JavaScript for every node, and Pyodide copies a string one character at a time.
(() => {
  const FIELDS = "input, select, textarea";
  const decoder = new TextDecoder();
  const options = { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed: differs } };

  // What has been typed is not in the markup, so fields are always visited.
  function differs(old, fresh) {
    if (fresh.hasAttribute?.("data-same")) return false;
    return !old.isEqualNode(fresh) || Boolean(old.matches?.(FIELDS) || old.querySelector?.(FIELDS));
  }

  function stays(element, fresh) {
    const unchanged = (stub) => document.getElementById(stub.id).contains(element);
    return fresh.getElementById(element.id) || [...fresh.querySelectorAll("[data-same]")].some(unchanged);
  }

  gamenight.patch = (root, utf8) => {
    const template = document.createElement("template");
    template.innerHTML = decoder.decode(utf8);
    const active = document.activeElement;
    // Or its removal makes the browser lay out a half-patched page.
    if (active?.id && !stays(active, template.content)) active.blur();
    // Handed a node that has a parent, Idiomorph spares itself adopting the whole tree.
    Idiomorph.morph(root, template.content.firstChild, options);
  };
})();
