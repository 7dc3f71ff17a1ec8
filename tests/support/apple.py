"""Apple's user agents, and scripts that imitate Safari's rules and the crash of iOS 18."""

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
CRASH = "iOS 18 would have crashed"
# It goes before Pyodide's own script, so it runs in the page and in the worker.
IOS_18 = f"""{{
  const check = (module) => {{
    const names = module instanceof WebAssembly.Module ? WebAssembly.Module.exports(module) : [];
    const isHelper = ({{ name }}) => ["trampoline_call", "JsvError_Check"].includes(name);
    if (names.length < 10 && names.some(isHelper)) throw new Error("{CRASH}");
    return module;
  }};
  const {{ instantiate, Instance }} = WebAssembly;
  WebAssembly.instantiate = (module, imports) => instantiate(check(module), imports);
  WebAssembly.Instance = new Proxy(Instance, {{
    construct: (_, [module, imports]) => new Instance(check(module), imports),
  }});
}}"""
WINDOWS_ONLY_IN_A_TAP = """() => {
  const open = window.open.bind(window);
  window.windows = [];
  window.open = (...given) =>
    window.event?.type === "click" ? windows[windows.push(open(...given)) - 1] : null;
}"""
# As in Safari 16.4, which wants a tap for every request.
WAKE_LOCK_ONLY_IN_A_TAP = """
window.locks = [];
window.refusals = 0;
if (window.WakeLock) WakeLock.prototype.request = async () => {
  if (window.event?.type !== "click") throw refusals++, new DOMException("", "NotAllowedError");
  const lock = { released: false, release: async () => { lock.released = true; } };
  return locks.push(lock) && lock;
};
"""


def iphone(version):
    system = f"iPhone; CPU iPhone OS {version.replace('.', '_')} like Mac OS X"
    return f"Mozilla/5.0 ({system}) {WEBKIT} Version/{version} Mobile/15E148 Safari/604.1"


def mac(version):
    """Also an iPad's."""
    system = "Macintosh; Intel Mac OS X 10_15_7"
    return f"Mozilla/5.0 ({system}) {WEBKIT} Version/{version} Safari/605.1.15"


def crashing_like_ios_18(site):
    """The files to replace in the site."""
    (path,) = (path for path in site if path.endswith("/pyodide.js"))
    return {path: IOS_18.encode() + site[path]}
