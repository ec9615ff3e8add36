// A link to copy or to share.

import { t } from "../text/words.js";
import { button, fill, h, textInput } from "./dom.js";
import { toast } from "./sheet.js";

/** A page on plain http gets neither the clipboard nor sharing. @param {string} url @param {string} [text] to go before it */
export function copyAndShare(url, text) {
  const value = text ? `${text} ${url}` : url;
  const field = textInput(t("invite.link"), { readonly: true, value });
  field.addEventListener("focus", () => field.select());
  const copyLink = async () => {
    field.focus();
    field.setSelectionRange(0, value.length);
    const failed =
      !navigator.clipboard || (await navigator.clipboard.writeText(value).catch(Boolean));
    if (!failed || document.execCommand("copy")) fill(copy, t("invite.copied"));
    else toast(t("invite.copy_yourself"));
  };
  const copy = button(t("invite.copy"), copyLink, "primary");
  const share =
    "share" in navigator &&
    button(t("invite.share"), () => navigator.share({ text, url }).catch(() => {}));
  return [field, h("div", "row", copy, share)];
}
