"""A child's first turn, by touch and by ear."""

from playwright.sync_api import expect

from tests.support.visits import PHONE

# A test machine has no voices. These come late, as in Chromium, and need a tap, as on iOS.
VOICES = """{
  const remote = { name: "remote", lang: "en-GB", localService: false, default: true };
  const local = { name: "local", lang: "en_US", localService: true, default: false };
  let voices = [], allowed = false;
  const synthesis = Object.assign(new EventTarget(), {
    speaking: false,
    getVoices: () => voices,
    cancel() {},
    speak({ text, voice, lang }) {
      allowed ||= window.event?.type === "click";
      if (allowed && text) window.heard.push([voice.name, lang, text]);
    },
  });
  window.heard = [];
  window.addVoices = (withLocal) => {
    voices = withLocal ? [remote, local] : [remote];
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  if (location.host) localStorage["gamenight:preferences"] = '{"format": 1, "speech": true}';
}"""


def test_a_child_hears_a_voice_of_the_device_and_sees_a_hand(visit):
    device = visit.device(viewport=PHONE, has_touch=True)
    device.add_init_script(VOICES)
    page = visit("?game=hunt&pair=1&seed=1", context=device)
    expect(page.locator("#no-voice")).to_be_visible()
    page.evaluate("() => addVoices(false)")
    expect(page.locator("#speech")).to_be_disabled()
    page.evaluate("() => addVoices(true)")
    expect(page.locator("#speech")).to_be_checked()

    page.tap("#alone-True")
    page.tap("#start")
    expect(page.locator("#roll .tapping")).to_be_visible(timeout=60_000)
    expect(page.locator("#roll")).to_be_in_viewport(ratio=1)
    page.press("#roll", "Enter")
    page.wait_for_selector(".beckon, .showing")
    prompts = ("Your turn! Tap the dice to roll them.", page.inner_text("#prompt"))
    assert page.evaluate("() => heard") == [["local", "en_US", prompt] for prompt in prompts]
