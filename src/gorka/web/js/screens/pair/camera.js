// Reading codes with the camera, or from what is pasted.

import { t } from "../../text/words.js";
import { form, h, quiet, textInput } from "../../ui/dom.js";
import { keepDraft } from "../../ui/drafts.js";

const PAUSE = 120; // ms between pictures

/**
 * A code that stays in sight is read once. `ready` settles when the camera is on, or has been refused.
 * @param {(picture: ImageData) => string} read @param {(text: string) => void} onCode
 */
export function codeReader(read, onCode) {
  const video = Object.assign(h("video", { playsinline: true, "aria-hidden": "true" }), {
    muted: true,
  });
  const view = h("div", "camera", video);
  const field = textInput(t("pair.paste"), { placeholder: t("pair.paste") });
  const submit = () => {
    if (field.value.trim()) onCode(field.value.replace(/\s/g, ""));
    field.value = "";
    field.dispatchEvent(new Event("input")); // for its draft
  };
  const paste = form(submit, "line", field, h("button", {}, t("pair.use")));
  keepDraft(paste, "code");
  const canvas = h("canvas").getContext("2d", { willReadFrequently: true });
  let [last, isOn] = ["", true];

  function look() {
    if (!isOn) return;
    const { videoWidth: width, videoHeight: height } = video;
    if (canvas && width) {
      Object.assign(canvas.canvas, { width, height });
      canvas.drawImage(video, 0, 0);
      const text = read(canvas.getImageData(0, 0, width, height));
      if (text && text !== last) {
        last = text;
        onCode(text);
      }
    }
    setTimeout(look, PAUSE);
  }
  function stop() {
    isOn = false;
    for (const track of Object(video.srcObject).getTracks?.() ?? []) track.stop();
  }
  async function start() {
    const wanted = { facingMode: "environment", width: 1280, height: 720 };
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted });
    if (!isOn) return stop();
    video.play().then(look, () => {}); // it fails only if the sheet has closed
  }
  const ready = start().catch(() => view.replaceChildren(quiet(t("pair.no_camera"))));
  return { view, paste, ready, stop, forget: () => (last = "") };
}
